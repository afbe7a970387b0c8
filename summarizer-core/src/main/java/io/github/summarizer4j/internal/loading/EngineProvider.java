package io.github.summarizer4j.internal.loading;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.DownloadListener;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.engine.ModelSummarizer;
import io.github.summarizer4j.internal.generation.NetworkModel;
import io.github.summarizer4j.internal.hub.Hub;
import io.github.summarizer4j.internal.inference.Rater;
import io.github.summarizer4j.internal.models.Families;
import io.github.summarizer4j.internal.onnx.NativeRuntime;
import io.github.summarizer4j.internal.onnx.Processor;
import io.github.summarizer4j.internal.spi.ModelRequest;
import io.github.summarizer4j.internal.spi.SummarizerProvider;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Finds a model's files and its processor, and puts the loaded model behind the engine. */
public final class EngineProvider implements SummarizerProvider {
  /** Short names for the models that we recommend. */
  private static final Map<String, String> ALIASES =
      Map.of("@chat", "HuggingFaceTB/SmolLM2-1.7B-Instruct");

  @Override
  public Summarizer load(ModelRequest request) {
    NativeRuntime.load();
    ModelLoader loader =
        new ModelLoader(
            processor(request),
            request.precision(),
            request.threads(),
            request.exact(),
            new Hub(System.getenv()).derivedFiles().resolve("int8"));
    ModelFiles files = files(request);
    CompletableFuture<Rater> rater =
        CompletableFuture.supplyAsync(
            () -> new Rater(ModelFiles.bundled()),
            task -> new Thread(task, "summarizer4j-rater").start());
    NetworkModel model;
    try {
      model = loader.load(files);
    } catch (RuntimeException | Error e) {
      var unused = rater.thenAccept(Rater::close);
      throw e;
    }
    try {
      return new ModelSummarizer(model, rater.join(), request.queueLimit());
    } catch (CompletionException e) {
      model.close();
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Loads no native library. */
  @Override
  public String download(String hubId, String revision, DownloadListener listener, Path folder) {
    return new Hub(System.getenv())
        .downloadTo(folder, resolved(hubId), revision, listener, EngineProvider::checkFamily);
  }

  private static Processor processor(ModelRequest request) {
    if (request.precision() != Precision.INT8 && request.precision() != Precision.INT4) {
      return Processor.of(request.device());
    }
    if (request.device() == Device.CUDA) {
      throw new SummarizerException(
          request.precision().name().toLowerCase(Locale.ROOT)
              + " runs on the CPU only, so it cannot be combined with CUDA");
    }
    return Processor.cpu();
  }

  private static ModelFiles files(ModelRequest request) {
    if (request.hubId() != null) {
      return ModelFiles.in(
          new Hub(System.getenv())
              .download(
                  resolved(request.hubId()),
                  request.revision(),
                  request.downloadListener(),
                  EngineProvider::checkFamily));
    }
    ModelFiles files =
        request.folder() == null ? ModelFiles.bundled() : ModelFiles.in(request.folder());
    if (!request.revision().equals(ModelRequest.DEFAULT_REVISION)) {
      throw new SummarizerException(
          "Only a hub model has revisions, so " + request.revision() + " cannot apply to " + files);
    }
    return files;
  }

  private static String resolved(String name) {
    if (name.startsWith("@") && !ALIASES.containsKey(name)) {
      throw new SummarizerException(
          "There is no model " + name + "; the short names are " + ALIASES.keySet());
    }
    return ALIASES.getOrDefault(name, name);
  }

  private static void checkFamily(Path folder) {
    Families.checkWritesText(ModelFiles.in(folder));
  }
}
