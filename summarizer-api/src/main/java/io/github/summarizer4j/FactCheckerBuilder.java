package io.github.summarizer4j;

import io.github.summarizer4j.internal.spi.JudgeProvider;
import java.nio.file.Path;
import java.util.OptionalDouble;

/**
 * Chooses a fact checker's model, which runs on the CPU. Not thread-safe. A bad setting is rejected
 * at once, as {@link SummarizerBuilder} rejects it.
 */
public final class FactCheckerBuilder {
  private final SummarizerBuilder settings = Summarizer.builder().model(FactChecker.DEFAULT_MODEL);
  private OptionalDouble threshold = OptionalDouble.empty();

  FactCheckerBuilder() {}

  /**
   * Uses a Flan-T5 model, or a BART, BERT or RoBERTa classifier that has a label for entailment,
   * such as {@code facebook/bart-large-mnli}. The name is read, and the model downloaded, as by
   * {@link SummarizerBuilder#model(String)}.
   */
  public FactCheckerBuilder model(String hubId) {
    settings.model(hubId);
    return this;
  }

  /** Uses a copy of such a model in a folder, and no network. */
  public FactCheckerBuilder model(Path folder) {
    settings.model(folder);
    return this;
  }

  /** Pins a hub model to a branch, tag or commit. The default is {@code main}. */
  public FactCheckerBuilder revision(String revision) {
    settings.revision(revision);
    return this;
  }

  /** Chooses the arithmetic. The default, {@link Precision#AUTO}, is int8. */
  public FactCheckerBuilder precision(Precision precision) {
    settings.precision(precision);
    return this;
  }

  /** Limits the CPU threads at work. The default is {@link Runtime#availableProcessors()}. */
  public FactCheckerBuilder threads(int threads) {
    settings.threads(threads);
    return this;
  }

  /** Reports the progress of hub downloads, which are silent by default. */
  public FactCheckerBuilder onDownload(DownloadListener listener) {
    settings.onDownload(listener);
    return this;
  }

  /**
   * The least support that counts as supported. By default it is 0.7 for Flan-T5 from the size
   * "large" up, and 0.5 for other models. A higher one lets fewer false sentences pass, and fails
   * more true ones.
   */
  public FactCheckerBuilder threshold(double threshold) {
    if (!(threshold > 0 && threshold <= 1)) {
      throw new IllegalArgumentException(
          "threshold must be above 0 and at most 1, but is " + threshold);
    }
    this.threshold = OptionalDouble.of(threshold);
    return this;
  }

  /**
   * Loads the model. The caller closes the result.
   *
   * @throws SummarizerException if the model cannot be found, read or run, or judges no entailment
   */
  public FactChecker build() {
    return SummarizerBuilder.engine(JudgeProvider.class).factChecker(settings.request(), threshold);
  }
}
