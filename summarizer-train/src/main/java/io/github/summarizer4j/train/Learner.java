package io.github.summarizer4j.train;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import io.github.summarizer4j.internal.models.pointer.NetworkConfig;
import io.github.summarizer4j.internal.models.pointer.PointerNetwork;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.train.Descent.Gradient;
import io.github.summarizer4j.train.EarlyStopping.Candidate;
import io.github.summarizer4j.train.Objective.Loss;
import io.github.summarizer4j.train.Objective.Penalties;
import io.github.summarizer4j.train.internal.corpus.Batches;
import io.github.summarizer4j.train.internal.corpus.EncodedExample;
import io.github.summarizer4j.train.internal.torch.ParameterLayout;
import io.github.summarizer4j.train.internal.torch.TorchTensor;
import java.util.List;
import java.util.OptionalDouble;

/** A pointer network under training. */
final class Learner implements Trainee {
  private final ParameterLayout<PointerNetwork> layout;
  private final Objective objective;
  private final Recipe recipe;
  private final Descent descent;

  Learner(
      ParameterLayout<PointerNetwork> layout, Objective objective, Recipe recipe, float[] initial) {
    this.layout = layout;
    this.objective = objective;
    this.recipe = recipe;
    Descent.Settings settings =
        new Descent.Settings(
            recipe.optimizer(), recipe.beta2(), recipe.weightDecay(), recipe.maxGradientNorm());
    descent = new Descent(objective.manager(), settings, initial);
  }

  static ParameterLayout<PointerNetwork> layout(NDManager manager, NetworkConfig config) {
    return new ParameterLayout<>(
        manager,
        backend -> PointerNetwork.of(backend, config),
        config.parts().isTransformer() ? new InductionHeads(config)::wire : same -> same);
  }

  static Gradient<Loss> gradient(
      ParameterLayout<PointerNetwork> layout,
      Objective objective,
      NDArray weights,
      List<EncodedExample> batch,
      Penalties penalties) {
    return Descent.gradient(
        weights, it -> objective.of(layout.network(it, true), batch, penalties), Loss::total);
  }

  @Override
  public OptionalDouble learn(List<EncodedExample> batch, long step, double done) {
    int vocabulary = objective.config().vocabulary();
    List<EncodedExample> cut = batch.stream().map(e -> recipe.staged(e, done, vocabulary)).toList();
    try (NDScope unused = new NDScope()) {
      Gradient<Loss> gradient =
          gradient(layout, objective, descent.weights(), cut, recipe.penalties(done));
      return descent.step(gradient.vector(), recipe.rate(step, done), step)
          ? OptionalDouble.of(value(gradient.loss().likelihood()))
          : OptionalDouble.empty();
    }
  }

  @Override
  public Candidate validate(Batches batches) {
    // A coverage loss costs likelihood, so by likelihood alone its phase would be thrown away.
    Penalties penalties = new Penalties(0, recipe.coverageLoss().weight());
    double cost = 0;
    double loss = 0;
    double hits = 0;
    double tokens = 0;
    for (int i = 0; i < batches.perEpoch(); i++) {
      try (NDScope unused = new NDScope()) {
        List<EncodedExample> batch = batches.at(i);
        Loss measured = objective.of(layout.network(descent.average(), false), batch, penalties);
        double count = batch.stream().mapToInt(example -> example.target().length).sum();
        loss += value(measured.likelihood()) * count;
        cost += value(penalties.coverage() > 0 ? measured.total() : measured.likelihood()) * count;
        hits += value(measured.accuracy().get()) * count;
        tokens += count;
      }
    }
    Validation validation = new Validation((float) (loss / tokens), (float) (hits / tokens));
    return new Candidate(descent.average().toFloatArray(), validation, (float) (cost / tokens));
  }

  @Override
  public Descent descent() {
    return descent;
  }

  @Override
  public int patience() {
    return recipe.patience();
  }

  @Override
  public boolean isInLastPhase(double done) {
    return recipe.isInLastPhase(done);
  }

  private static float value(Tensor single) {
    return TorchTensor.of(single).toFloatArray()[0];
  }
}
