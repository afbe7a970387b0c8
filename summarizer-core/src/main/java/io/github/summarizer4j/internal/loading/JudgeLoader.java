package io.github.summarizer4j.internal.loading;

import io.github.summarizer4j.BertScorer;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.checking.EntailmentChecker;
import io.github.summarizer4j.internal.checking.JudgeFiles;
import io.github.summarizer4j.internal.checking.TokenMatcher;
import io.github.summarizer4j.internal.hub.Hub;
import io.github.summarizer4j.internal.inference.Arithmetic;
import io.github.summarizer4j.internal.inference.Rater;
import io.github.summarizer4j.internal.models.Encoder;
import io.github.summarizer4j.internal.models.Families;
import io.github.summarizer4j.internal.models.rater.Lexicon;
import io.github.summarizer4j.internal.onnx.NativeRuntime;
import io.github.summarizer4j.internal.spi.JudgeProvider;
import io.github.summarizer4j.internal.spi.ModelRequest;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.Weights;
import java.nio.file.Path;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/** Finds the files of a model that judges summaries, and loads it. */
public final class JudgeLoader implements JudgeProvider {
  @Override
  public FactChecker factChecker(ModelRequest request, OptionalDouble threshold) {
    if (request.precision() == Precision.INT4) {
      throw new SummarizerException("A fact checker runs in int8 or fp32, and not in four bits");
    }
    boolean int8 = request.precision() != Precision.FP32;
    return new EntailmentChecker(
        open(request, int8 ? Arithmetic.INT8 : Arithmetic.FP32, EntailmentChecker::checkFamily),
        Lexicon.read(ModelFiles.bundled(), Rater.weights(ModelFiles.bundled())),
        threshold,
        name(request) + (int8 ? "|int8" : "|fp32"));
  }

  @Override
  public BertScorer bertScorer(ModelRequest request, int layer) {
    return new TokenMatcher(
        open(request, Arithmetic.FP32, TokenMatcher::checkFamily),
        layer,
        name(request) + "|layer:" + layer);
  }

  private static JudgeFiles open(
      ModelRequest request, Arithmetic arithmetic, Consumer<ModelFiles> check) {
    NativeRuntime.load();
    Hub hub = new Hub(System.getenv());
    ModelFiles files = ModelFiles.in(folder(request, hub, check));
    check.accept(files);
    Weights weights = Weights.of(files);
    Encoder encoder = (Encoder) Families.of(files, weights.byName().keySet());
    Path cache = ModelSource.derivedFiles();
    return new JudgeFiles(
        files, encoder, arithmetic.backends(encoder, weights, cache), request.threads());
  }

  private static Path folder(ModelRequest request, Hub hub, Consumer<ModelFiles> check) {
    if (request.hubId() != null) {
      return hub.download(
          request.hubId(),
          request.revision(),
          request.downloadListener(),
          it -> check.accept(ModelFiles.in(it)));
    }
    if (!request.revision().equals(ModelRequest.DEFAULT_REVISION)) {
      throw new SummarizerException("A folder has no revisions: " + request.folder());
    }
    return Objects.requireNonNull(request.folder());
  }

  private static String name(ModelRequest request) {
    boolean pinned = !request.revision().equals(ModelRequest.DEFAULT_REVISION);
    return "model:"
        + (request.hubId() == null ? request.folder() : request.hubId())
        + (pinned ? "@" + request.revision() : "");
  }
}
