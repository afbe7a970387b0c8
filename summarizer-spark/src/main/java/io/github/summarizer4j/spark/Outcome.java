package io.github.summarizer4j.spark;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.Summary;
import org.jspecify.annotations.Nullable;

/** What becomes of one row. Exactly one of the two is null. */
record Outcome(@Nullable String summary, @Nullable String error) {
  static final Outcome NULL_TEXT = new Outcome(null, "The text is null");

  static Outcome of(Summary summary) {
    return new Outcome(summary.text(), null);
  }

  static Outcome of(RuntimeException failure) {
    return new Outcome(
        null, failure instanceof SummarizerException ? failure.getMessage() : failure.toString());
  }
}
