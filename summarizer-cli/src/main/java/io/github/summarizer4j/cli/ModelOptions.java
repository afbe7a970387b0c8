package io.github.summarizer4j.cli;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerBuilder;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a model and how it runs. */
final class ModelOptions {
  @Option(
      names = "--model",
      paramLabel = "ID_OR_DIR",
      description = "A model folder, or a Hugging Face model's name (default: the bundled model).")
  @Nullable String model;

  @Option(names = "--revision", description = "A hub model's branch, tag or commit.")
  @Nullable String revision;

  @Option(
      names = "--exact",
      description =
          "Run the model as its authors do: on the text as it is, with no selection or guard.")
  boolean exact;

  @Option(names = "--precision", description = "One of ${COMPLETION-CANDIDATES}.")
  Precision precision = Precision.AUTO;

  @Option(names = "--device", description = "One of ${COMPLETION-CANDIDATES}.")
  Device device = Device.AUTO;

  @Option(names = "--threads", paramLabel = "N", description = "CPU threads (default: all).")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--fact-check",
      description =
          "Replace each sentence that the text does not support. Downloads "
              + FactChecker.DEFAULT_MODEL
              + ".")
  boolean factCheck;

  @Option(
      names = "--fact-checker",
      paramLabel = "ID_OR_DIR",
      description = "The same, with another model as the checker.")
  @Nullable String factChecker;

  /** Loads the model, and shows the progress of any download on {@code err}. */
  Summarizer load(PrintWriter err) {
    SummarizerBuilder builder =
        Summarizer.builder()
            .exact(exact)
            .precision(precision)
            .device(device)
            .threads(threads)
            .onDownload(ProgressBar.forDownloads(err));
    if (revision != null) {
      builder.revision(revision);
    }
    if (model != null) {
      builder.model(model);
    }
    if (factCheck || factChecker != null) {
      // It stays open for as long as the command runs.
      builder.factChecker(
          FactChecker.builder()
              .model(factChecker == null ? FactChecker.DEFAULT_MODEL : factChecker)
              .threads(threads)
              .onDownload(ProgressBar.forDownloads(err))
              .build());
    }
    return builder.build();
  }
}
