package io.github.summarizer4j.train;

import ai.djl.ndarray.NDArray;

/**
 * Adam with decoupled weight decay (Loshchilov and Hutter 2019). DJL's optimizers hide their state,
 * which a checkpoint needs.
 *
 * @param mean the running mean of the gradient, updated in place
 * @param variance the running mean of its square, updated in place
 */
record AdamW(NDArray mean, NDArray variance, float weightDecay) {
  private static final float BETA_1 = 0.9f;
  private static final float BETA_2 = 0.98f;
  private static final float EPSILON = 1e-8f;

  /** Updates the weights in place. Steps count from 1. */
  void update(NDArray weights, NDArray gradient, float rate, long step) {
    mean.muli(BETA_1).addi(gradient.mul(1 - BETA_1));
    variance.muli(BETA_2).addi(gradient.square().muli(1 - BETA_2));
    float meanBias = 1 - (float) Math.pow(BETA_1, (double) step);
    float deviationBias = (float) Math.sqrt(1 - Math.pow(BETA_2, (double) step));
    NDArray change = mean.div(variance.sqrt().addi(EPSILON * deviationBias));
    weights.muli(1 - rate * weightDecay).subi(change.muli(rate * deviationBias / meanBias));
  }
}
