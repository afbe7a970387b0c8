package io.github.summarizer4j.train;

/**
 * How long a run may train: until either limit is reached. Reading the data does not count, and
 * what a run spent before it was resumed does.
 */
record Budget(long steps, double seconds) {
  static final Budget UNLIMITED = new Budget(Long.MAX_VALUE, Double.POSITIVE_INFINITY);

  /** From 0 at the start to 1 or more at the end. */
  double spent(long stepsTaken, double secondsTaken) {
    return Math.max(stepsTaken / (double) steps, secondsTaken / seconds);
  }
}
