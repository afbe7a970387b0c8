package io.github.summarizer4j.eval;

/**
 * One example's part in a metric. A corpus's value is the sum of amounts over the sum of weights,
 * so resampling never measures a text again.
 */
record Ratio(double amount, double weight) {
  static final Ratio UNDEFINED = new Ratio(0, 0);

  /** A value that counts as much as any other example's. */
  static Ratio of(double value) {
    return new Ratio(value, 1);
  }

  static Ratio share(double part, double whole) {
    return whole == 0 ? UNDEFINED : of(part / whole);
  }

  /** NaN if undefined. */
  double value() {
    return amount / weight;
  }
}
