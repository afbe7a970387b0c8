package io.github.summarizer4j.train;

import java.time.Duration;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * Where a run stands.
 *
 * @param done the share of the budget that is spent, from 0 to 1
 * @param trainingLoss the negative log-likelihood per token since the previous report
 * @param validationLoss the same on the validation set; measured at each checkpoint
 */
public record Progress(
    long step,
    double epochs,
    double done,
    Duration timeLeft,
    double examplesPerSecond,
    double trainingLoss,
    OptionalDouble validationLoss) {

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
    return validationLoss.isEmpty()
        ? line
        : line + String.format(Locale.ROOT, "  validation %.3f", validationLoss.getAsDouble());
  }
}
