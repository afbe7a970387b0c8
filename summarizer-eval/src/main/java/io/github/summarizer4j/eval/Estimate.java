package io.github.summarizer4j.eval;

import java.util.Locale;

/**
 * A value with its 95% bootstrap interval. Only the interval depends on the seed. All three numbers
 * are NaN if no example defines the metric.
 *
 * @param signature the metric and every setting behind the numbers
 */
public record Estimate(double value, double low, double high, String signature) {
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.4f [%.4f, %.4f] (%s)", value, low, high, signature);
  }
}
