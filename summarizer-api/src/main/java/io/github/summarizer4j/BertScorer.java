package io.github.summarizer4j;

import io.github.summarizer4j.internal.spi.JudgeProvider;

/**
 * BERTScore (Zhang et al. 2020): how near a summary comes to a reference in meaning. It equals the
 * {@code bert-score} package's, with neither idf weights nor rescaling.
 *
 * <p>An instance is thread-safe and holds native memory: create one, share it, and close it.
 */
public interface BertScorer extends AutoCloseable {
  /** The Hugging Face model of {@link #create}. */
  String DEFAULT_MODEL = "FacebookAI/roberta-base";

  /** The layer that BERTScore's authors chose for {@link #DEFAULT_MODEL}. */
  int DEFAULT_LAYER = 10;

  /** Loads {@link #DEFAULT_MODEL}. The first use <b>downloads</b> it, 0.5 GB. */
  static BertScorer create() {
    return of(DEFAULT_MODEL, DEFAULT_LAYER, (file, done, total) -> {});
  }

  /**
   * Loads a BERT or RoBERTa model, named as for {@link SummarizerBuilder#model(String)}.
   *
   * @param layer whose states are compared, counted from 1
   * @throws SummarizerException if the model cannot be found, read or run, or lacks the layer
   */
  static BertScorer of(String model, int layer, DownloadListener listener) {
    SummarizerBuilder settings = Summarizer.builder().model(model).onDownload(listener);
    return SummarizerBuilder.engine(JudgeProvider.class).bertScorer(settings.request(), layer);
  }

  /** Compares two texts, each up to the model's limit of 512 tokens. A blank one scores 0. */
  Score score(String summary, String reference);

  /** Names the model and the layer, for the signatures of metrics. */
  default String signature() {
    return "model:custom";
  }

  /** Frees the model. Safe to call twice. */
  @Override
  default void close() {}

  /**
   * Mean cosines between each token and the nearest of the other text.
   *
   * @param precision over the summary's tokens
   * @param recall over the reference's
   */
  record Score(double precision, double recall) {
    /** Returns their harmonic mean. */
    public double f1() {
      return precision + recall == 0 ? 0 : 2 * precision * recall / (precision + recall);
    }
  }
}
