package io.github.summarizer4j.eval;

import java.util.Locale;

/**
 * Two systems on the same examples.
 *
 * @param difference the first's value less the second's, with a paired bootstrap interval
 * @param pValue how often a difference this large, either way, arises if the two systems' results
 *     are swapped at random within each example
 */
public record Comparison(Estimate difference, double pValue) {
  private static final double LEVEL = 0.05;

  /** Whether the p-value is below 0.05. */
  public boolean isSignificant() {
    return pValue < LEVEL;
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%s, p = %.3f", difference, pValue);
  }
}
