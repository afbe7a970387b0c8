package io.github.summarizer4j;

/**
 * Tells how well a source supports each sentence of an English summary, whatever wrote it.
 *
 * <p>An instance is thread-safe and may hold native memory: create one, share it, and close it when
 * the application stops. No method accepts or returns null.
 */
public interface FactChecker extends AutoCloseable {
  /** The Hugging Face model that checks unless another is named. */
  String DEFAULT_MODEL = "google/flan-t5-large";

  /**
   * Loads {@link #DEFAULT_MODEL}. The first use <b>downloads</b> it from huggingface.co, 3.1 GB,
   * into the cache under {@code HF_HOME}. No text leaves the machine.
   *
   * @throws SummarizerException if {@code summarizer-core} is missing, or the model cannot be
   *     fetched or run
   */
  static FactChecker create() {
    return builder().build();
  }

  /** Starts choosing a model and how it runs. */
  static FactCheckerBuilder builder() {
    return new FactCheckerBuilder();
  }

  /**
   * Splits a summary into sentences, and checks each. A blank source supports nothing.
   *
   * @throws SummarizerException if a text is longer than {@link Summarizer#MAX_CHARACTERS}, the
   *     model fails, or this thread is interrupted, which leaves the interrupt status set
   * @throws IllegalStateException if this checker is closed
   */
  FactCheck check(String source, String summary);

  /** Checks a summary's {@linkplain Summary#lines lines}. */
  default FactCheck check(String source, Summary summary) {
    return check(source, summary.lines());
  }

  /** Names the model and the settings behind its results, for the signatures of metrics. */
  default String signature() {
    return "model:custom";
  }

  /** Frees the model, once the sentences in work are done. Safe to call twice. */
  @Override
  default void close() {}
}
