package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.decoding.StepDecoder;
import io.github.summarizer4j.internal.document.Passage;
import io.github.summarizer4j.internal.inference.Batching;
import io.github.summarizer4j.internal.onnx.Termination;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A loaded model of any family. Thread-safe, but not to be closed during a call. */
public interface SummaryModel extends AutoCloseable {
  /**
   * How much a model reads and writes at once.
   *
   * @param tokens the most source tokens
   * @param sentences the most source sentences
   * @param summaryWords the usual length of its summaries
   */
  record Capacity(int tokens, int sentences, int summaryWords) {}

  /** The writing of one summary, which its caller advances. For one thread at a time. */
  interface Generation extends AutoCloseable {
    /**
     * Searches until it needs a {@linkplain #step run} of the returned decoder, or null at its end.
     */
    @Nullable StepDecoder proceed();

    /** After its end. The share of the passage's words that was read is its source coverage. */
    Summary summary();

    /** The first sentences of the summary, which no later step will change. */
    default List<Summary.Sentence> settled() {
      return List.of();
    }

    @Override
    default void close() {}

    /** One that has nothing left to do. */
    static Generation of(Summary summary) {
      return new Generation() {
        @Override
        public @Nullable StepDecoder proceed() {
          return null;
        }

        @Override
        public Summary summary() {
          return summary;
        }
      };
    }
  }

  /** What a model learned to summarize. */
  enum Skill {
    /** Whatever its user trained it on or chose it for. */
    ITS_OWN_KIND,
    NEWS,
    /** News, and by leaving words out. */
    SHORTENING_NEWS,
    /** Whatever it is asked for. */
    CHAT,
    /** What it was fine-tuned on, in the style of those summaries. */
    TUNED,
    /** Any English text, at the length that it is asked for, with a focus or as a title. */
    GENERAL;

    boolean isTuned() {
      return this == TUNED || this == GENERAL;
    }
  }

  /** Whether an instruction reaches it. */
  default boolean takesInstructions() {
    return false;
  }

  /** On news a model may take shortcuts, and read less. */
  Capacity capacity(boolean news);

  Skill skill();

  /** How much of {@link Capacity#tokens} a sentence takes. */
  int tokenCount(String sentence);

  /** Whether a text must reach it untouched, as in exact mode. */
  boolean readsVerbatim();

  Batching batching();

  /**
   * Reads as much of a passage as fits. Search aims at the options' word limits; enforcing them is
   * the caller's job, as is closing the result.
   */
  Generation start(Passage passage, SummaryOptions options, Termination termination);

  /** Runs one step of each decoder. */
  void step(List<StepDecoder> batch);

  @Override
  void close();
}
