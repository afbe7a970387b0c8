package io.github.summarizer4j.train;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import ai.djl.pytorch.jni.JniUtils;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.train.Objective.Loss;
import io.github.summarizer4j.train.corpus.Batches;
import io.github.summarizer4j.train.corpus.EncodedExample;
import io.github.summarizer4j.train.torch.ParameterLayout;
import io.github.summarizer4j.train.torch.TorchTensor;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A network's weights under training, with their optimizer and their running average. */
final class Learner {
  /** The average's memory as a share of the steps so far, so that it suits any budget. */
  private static final float AVERAGED_SHARE = 0.05f;

  private final ParameterLayout layout;
  private final Objective objective;
  private final Recipe recipe;
  private final NDArray weights;
  private final NDArray average;
  private final AdamW optimizer;

  Learner(ParameterLayout layout, Objective objective, Recipe recipe, float[] initial) {
    this.layout = layout;
    this.objective = objective;
    this.recipe = recipe;
    NDManager manager = objective.manager();
    weights = manager.create(initial);
    average = manager.create(initial);
    optimizer = new AdamW(weights.zerosLike(), weights.zerosLike(), recipe.weightDecay());
  }

  /** A batch's loss and the gradient of its total, which the enclosing scope frees. */
  record Gradient(Loss loss, NDArray vector) {}

  static Gradient gradient(
      ParameterLayout layout, Objective objective, NDArray weights, List<EncodedExample> batch) {
    JniUtils.setGradMode(true);
    try {
      NDArray leaf = weights.stopGradient();
      leaf.setRequiresGradient(true);
      Loss loss = objective.of(layout.network(leaf, true), batch);
      JniUtils.backward(
          TorchTensor.of(loss.total()), TorchTensor.of(loss.total().filled(1)), false, false);
      return new Gradient(loss, leaf.getGradient());
    } finally {
      JniUtils.setGradMode(false);
    }
  }

  /** Takes one step, counted from 1, and returns the batch's loss per token. */
  float learn(List<EncodedExample> batch, float rate, long step) {
    try (NDScope unused = new NDScope()) {
      Gradient gradient = gradient(layout, objective, weights, batch);
      float norm = (float) Math.sqrt(gradient.vector().square().sum().getFloat());
      if (!Float.isFinite(norm)) {
        throw new SummarizerException(
            "The gradient is not finite at step " + step + ": try a lower learning rate");
      }
      gradient.vector().muli(Math.min(1, recipe.maxGradientNorm() / norm));
      optimizer.update(weights, gradient.vector(), rate, step);
      average.addi(weights.sub(average).muli(1 / (1 + AVERAGED_SHARE * (step - 1))));
      return TorchTensor.of(gradient.loss().likelihood()).toFloatArray()[0];
    }
  }

  /** The loss per token of the averaged weights. */
  double validate(Batches batches) {
    double sum = 0;
    long tokens = 0;
    for (int i = 0; i < batches.perEpoch(); i++) {
      try (NDScope unused = new NDScope()) {
        List<EncodedExample> batch = batches.at(i);
        Loss loss = objective.of(layout.network(average, false), batch);
        int count = batch.stream().mapToInt(example -> example.target().length).sum();
        sum += TorchTensor.of(loss.likelihood()).toFloatArray()[0] * (double) count;
        tokens += count;
      }
    }
    return sum / tokens;
  }

  /** The averaged weights, which are the ones to ship. */
  float[] result() {
    return average.toFloatArray();
  }

  Map<String, float[]> state() {
    return vectors().entrySet().stream()
        .collect(Collectors.toMap(Map.Entry::getKey, vector -> vector.getValue().toFloatArray()));
  }

  void restore(Checkpoint checkpoint) {
    vectors().forEach((name, vector) -> vector.set(checkpoint.vector(name)));
  }

  private Map<String, NDArray> vectors() {
    return Map.of(
        "weights",
        weights,
        "average",
        average,
        "mean",
        optimizer.mean(),
        "variance",
        optimizer.variance());
  }
}
