package io.github.summarizer4j.train;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the weights with the lowest validation loss. It judges at fixed steps and not at
 * checkpoints, whose timing would make the result differ from run to run.
 */
final class EarlyStopping {
  private static final int MOST_STEPS_BETWEEN = 500;
  private static final String WEIGHTS = "best.weights";
  private static final String STANDING = "best.standing";

  /** Weights and how they did. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Candidate(float[] weights, Validation validation) {}

  private final int patience;
  private final int interval;
  private @Nullable Candidate best;
  private int misses;

  /** Judges once an epoch or more often, unless validating would then take much of the time. */
  EarlyStopping(int patience, int trainBatches, int validationBatches) {
    this.patience = patience;
    interval = Math.max(Math.min(trainBatches, MOST_STEPS_BETWEEN), 2 * validationBatches);
  }

  boolean isDue(long step) {
    return patience > 0 && step % interval == 0;
  }

  void judge(Candidate candidate) {
    misses = beatsBest(candidate) ? 0 : misses + 1;
    best = bestWith(candidate);
  }

  boolean hasGivenUp() {
    return patience > 0 && misses >= patience;
  }

  Candidate bestWith(Candidate latest) {
    return best == null || beatsBest(latest) ? latest : best;
  }

  Map<String, float[]> state() {
    if (best == null) {
      return Map.of();
    }
    float[] standing = {best.validation().loss(), best.validation().accuracy(), (float) misses};
    return Map.of(WEIGHTS, best.weights(), STANDING, standing);
  }

  void restore(Checkpoint checkpoint) {
    if (checkpoint.vectors().containsKey(WEIGHTS)) {
      float[] standing = checkpoint.vector(STANDING);
      best = new Candidate(checkpoint.vector(WEIGHTS), new Validation(standing[0], standing[1]));
      misses = (int) standing[2];
    }
  }

  private boolean beatsBest(Candidate candidate) {
    return best == null || candidate.validation().loss() < best.validation().loss();
  }
}
