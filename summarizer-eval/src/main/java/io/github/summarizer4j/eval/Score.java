package io.github.summarizer4j.eval;

import java.util.Locale;

/**
 * One kind of ROUGE, from 0 to 1.
 *
 * @param signature the metric and its settings; scores are comparable only if it is the same
 */
public record Score(double precision, double recall, double f1, String signature) {
  static Score of(int hits, int summaryLength, int referenceLength, String signature) {
    double precision = (double) hits / Math.max(1, summaryLength);
    double recall = (double) hits / Math.max(1, referenceLength);
    double f1 = hits == 0 ? 0 : 2 * precision * recall / (precision + recall);
    return new Score(precision, recall, f1, signature);
  }

  /** Returns the one with the higher F1, or this if they tie. */
  Score max(Score other) {
    return other.f1 > f1 ? other : this;
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "F1 %.4f, precision %.4f, recall %.4f (%s)", f1, precision, recall, signature);
  }
}
