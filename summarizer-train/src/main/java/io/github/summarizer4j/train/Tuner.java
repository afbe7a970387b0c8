package io.github.summarizer4j.train;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import io.github.summarizer4j.internal.models.Decoder;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.train.EarlyStopping.Candidate;
import io.github.summarizer4j.train.internal.corpus.Batches;
import io.github.summarizer4j.train.internal.corpus.EncodedExample;
import io.github.summarizer4j.train.internal.torch.FrozenWeights;
import io.github.summarizer4j.train.internal.torch.PackedSequences;
import io.github.summarizer4j.train.internal.torch.ParameterLayout;
import io.github.summarizer4j.train.internal.torch.Torch;
import io.github.summarizer4j.train.internal.torch.TorchTensor;
import io.github.summarizer4j.train.internal.torch.TuningBackend;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A pretrained Transformer under training. */
final class Tuner implements Trainee {
  private static final Descent.Settings ADAM =
      new Descent.Settings(Optimizer.Kind.ADAM, 0.999f, 0, 1);

  private static final int PART_TOKENS = 1024;

  private final Decoder family;
  private final int startToken;
  private final TuningRecipe recipe;
  private final FrozenWeights frozen;
  private final boolean bf16;
  private final ParameterLayout<Map<String, Tensor>> layout;
  private final Descent descent;

  /**
   * The log-probabilities [1, N, vocabulary] at the targets' tokens, and those tokens [1, N, 1].
   */
  private record Prediction(Tensor scores, Tensor tokens) {
    /** Summed over the tokens. */
    Tensor loss() {
      return scores.pick(tokens).reshape(-1).sum(0).times(-1);
    }

    long hits() {
      NDArray best = TorchTensor.of(scores).argMax(2);
      return best.eq(TorchTensor.of(tokens.squeeze(2))).countNonzero().getLong();
    }
  }

  Tuner(NDManager manager, TuningJob job, int startToken, long seed) {
    this.startToken = startToken;
    family = job.family();
    recipe = job.recipe();
    frozen = new FrozenWeights(manager, job.base());
    bf16 = recipe.bf16() && !manager.getDevice().isGpu() && Torch.hasFastBf16();
    List<Parameter> parameters = job.trainable().parameters();
    layout =
        new ParameterLayout<>(
            manager,
            backend ->
                parameters.stream().collect(Collectors.toMap(Parameter::name, backend::parameter)));
    descent =
        new Descent(manager, ADAM, layout.vector(job.trainable().given(), 0, new Random(seed)));
  }

  @Override
  public OptionalDouble learn(List<EncodedExample> batch, long step, double done) {
    try (NDScope unused = new NDScope()) {
      NDArray gradient = descent.weights().zerosLike();
      double tokens = batch.stream().mapToInt(it -> it.target().length).sum();
      double loss = 0;
      for (List<EncodedExample> part : parts(batch)) {
        try (NDScope unusedOfPart = new NDScope()) {
          // An adapter is too small to need dropout.
          Descent.Gradient<Tensor> own =
              Descent.gradient(
                  descent.weights(),
                  it -> predict(it, part, recipe.allWeights()).loss().times((float) (1 / tokens)),
                  it -> it);
          gradient.addi(own.vector());
          loss += TorchTensor.of(own.loss()).toFloatArray()[0];
        }
      }
      return descent.step(gradient, recipe.rate(step, done), step)
          ? OptionalDouble.of(loss)
          : OptionalDouble.empty();
    }
  }

  @Override
  public Candidate validate(Batches batches) {
    double loss = 0;
    double hits = 0;
    double tokens = 0;
    for (int i = 0; i < batches.perEpoch(); i++) {
      for (List<EncodedExample> part : parts(batches.at(i))) {
        try (NDScope unused = new NDScope()) {
          Prediction prediction = predict(descent.average(), part, /* dropout= */ false);
          loss += TorchTensor.of(prediction.loss()).toFloatArray()[0];
          hits += (double) prediction.hits();
          tokens += part.stream().mapToInt(it -> it.target().length).sum();
        }
      }
    }
    Validation validation = new Validation((float) (loss / tokens), (float) (hits / tokens));
    return new Candidate(descent.average().toFloatArray(), validation, validation.loss());
  }

  @Override
  public Descent descent() {
    return descent;
  }

  @Override
  public int patience() {
    return recipe.patience();
  }

  Map<String, Weight> named(float[] weights) {
    return layout.weights(weights, Weight.Type.F32);
  }

  String describe(NDManager manager) {
    return "Training %s%,d weights on %s, in %s"
        .formatted(
            recipe.allWeights() ? "all " : "an adapter of ",
            layout.size(),
            manager.getDevice(),
            bf16 ? "bf16" : "fp32");
  }

  /** A batch passes through the network in parts, so that memory does not grow with its size. */
  private static List<List<EncodedExample>> parts(List<EncodedExample> batch) {
    List<List<EncodedExample>> parts = new ArrayList<>();
    int room = 0;
    for (EncodedExample example : batch) {
      int tokens = example.source().ids().length + example.target().length;
      if (tokens > room) {
        parts.add(new ArrayList<>());
        room = PART_TOKENS;
      }
      parts.get(parts.size() - 1).add(example);
      room -= tokens;
    }
    return parts;
  }

  private Prediction predict(NDArray weights, List<EncodedExample> batch, boolean dropout) {
    TuningBackend backend =
        new TuningBackend(
            frozen, layout.network(weights, dropout), recipe.lora().scale(), bf16, dropout);
    List<int[]> targets = batch.stream().map(EncodedExample::target).toList();
    long[] tokens = targets.stream().flatMapToInt(IntStream::of).asLongStream().toArray();
    List<int[]> sources = batch.stream().map(it -> it.source().ids()).toList();
    return new Prediction(
        PackedSequences.logProbabilities(backend, family, startToken, sources, targets),
        backend.indices(tokens).reshape(1, -1, 1));
  }
}
