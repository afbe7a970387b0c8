package io.github.summarizer4j.train;

import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/**
 * Where a run stands.
 *
 * @param done the share of the budget that is spent, from 0 to 1
 * @param trainingLoss the negative log-likelihood per token since the previous report
 * @param validation measured at each checkpoint, and whenever early stopping judges
 */
public record Progress(
    long step,
    double epochs,
    double done,
    Duration timeLeft,
    double examplesPerSecond,
    double trainingLoss,
    Optional<Validation> validation) {

  /** One line for a log. */
  @Override
  public String toString() {
    String line =
        String.format(
            Locale.ROOT,
            "%3.0f%%  step %d  epoch %.2f  %.1f examples/s  %d:%02d left  loss %.3f",
            100 * done,
            step,
            epochs,
            examplesPerSecond,
            timeLeft.toMinutes(),
            timeLeft.toSecondsPart(),
            trainingLoss);
    return line + validation.map(measured -> "  validation " + measured).orElse("");
  }
}
