package io.github.summarizer4j.internal.loading;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.DownloadListener;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.engine.ModelSummarizer;
import io.github.summarizer4j.internal.generation.NetworkModel;
import io.github.summarizer4j.internal.inference.Rater;
import io.github.summarizer4j.internal.onnx.NativeRuntime;
import io.github.summarizer4j.internal.onnx.Processor;
import io.github.summarizer4j.internal.spi.ModelRequest;
import io.github.summarizer4j.internal.spi.SummarizerProvider;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Finds a model's files and its processor, and puts the loaded model behind the engine. */
public final class EngineProvider implements SummarizerProvider {
  @Override
  public Summarizer load(ModelRequest request) {
    NativeRuntime.load();
    ModelLoader loader =
        new ModelLoader(
            processor(request),
            request.precision(),
            request.threads(),
            request.exact(),
            ModelSource.derivedFiles());
    ModelFiles files = ModelSource.of(request).files();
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
      return new ModelSummarizer(model, rater.join(), request.queueLimit(), request.factChecker());
    } catch (CompletionException e) {
      model.close();
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  /** Loads no native library. */
  @Override
  public String download(String hubId, String revision, DownloadListener listener, Path folder) {
    return ModelSource.downloadTo(folder, hubId, revision, listener);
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
}
