package io.github.summarizer4j.train;

import io.github.summarizer4j.train.EarlyStopping.Candidate;
import io.github.summarizer4j.train.internal.corpus.Batches;
import io.github.summarizer4j.train.internal.corpus.EncodedExample;
import java.util.List;
import java.util.OptionalDouble;

/** A network under training, as a {@link Loop} drives it. */
interface Trainee {
  /**
   * Takes one step, counted from 1, with the share {@code done} of the budget spent.
   *
   * @return the batch's loss per token, or nothing if its gradient is not finite and was left out
   */
  OptionalDouble learn(List<EncodedExample> batch, long step, double done);

  /** Measures the averaged weights, which are the ones to ship. */
  Candidate validate(Batches batches);

  Descent descent();

  /** How many validations without a new best end the run; 0 for no limit. */
  int patience();

  /** Whether every term has joined the loss. A run must not stop early before that. */
  default boolean isInLastPhase(double done) {
    return true;
  }
}
