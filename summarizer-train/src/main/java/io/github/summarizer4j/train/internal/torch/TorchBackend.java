package io.github.summarizer4j.train.internal.torch;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.jni.JniUtils;
import io.github.summarizer4j.internal.tensor.Backend;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a network eagerly. */
public class TorchBackend implements Backend {
  private final NDManager manager;
  private final Function<Parameter, NDArray> parameters;
  private final boolean training;

  /** In {@code training}, dropout acts and gradients will be asked for. */
  public TorchBackend(
      NDManager manager, Function<Parameter, NDArray> parameters, boolean training) {
    this.manager = manager;
    this.parameters = parameters;
    this.training = training;
  }

  NDManager manager() {
    return manager;
  }

  boolean training() {
    return training;
  }

  @Override
  public Tensor parameter(Parameter parameter) {
    return new TorchTensor(parameters.apply(parameter));
  }

  @Override
  public Tensor constant(String name, float[] values, int... shape) {
    return new TorchTensor(
        manager.create(values, new Shape(Arrays.stream(shape).asLongStream().toArray())));
  }

  @Override
  public Tensor indices(long... values) {
    return new TorchTensor(manager.create(values));
  }

  @Override
  public Tensor linear(Tensor x, Tensor weight, @Nullable Tensor bias) {
    return new TorchTensor(
        OneDnnLinear.apply(
            TorchTensor.of(x), TorchTensor.of(weight), bias == null ? null : TorchTensor.of(bias)));
  }

  @Override
  public Tensor layerNorm(Tensor x, int size, Tensor gain, Tensor bias, float epsilon) {
    return new TorchTensor(
        JniUtils.layerNorm(
            TorchTensor.of(x),
            new Shape(size),
            TorchTensor.of(gain),
            TorchTensor.of(bias),
            epsilon));
  }

  @Override
  public LstmRun lstm(Tensor x, LstmWeights weights, Tensor hidden, Tensor cell) {
    NDList run =
        JniUtils.lstm(
            TorchTensor.of(x),
            arrays(hidden.unsqueeze(0), cell.unsqueeze(0)),
            arrays(weights.input(), weights.hidden(), weights.inputBias(), weights.hiddenBias()),
            /* hasBiases= */ true,
            /* numLayers= */ 1,
            /* dropRate= */ 0,
            training,
            /* bidirectional= */ false,
            /* batchFirst= */ true);
    return new LstmRun(
        new TorchTensor(run.get(0)),
        new TorchTensor(run.get(1)).squeeze(0),
        new TorchTensor(run.get(2)).squeeze(0));
  }

  @Override
  public BiLstmRun biLstm(Tensor x, Tensor lengths, LstmWeights ahead, LstmWeights back) {
    BucketedLstm buckets = new BucketedLstm(this, x, lengths);
    BiLstmRun first = buckets.run(ahead, false);
    BiLstmRun second = buckets.run(back, true);
    return new BiLstmRun(
        first.states().concat(2, second.states()), first.finals().concat(1, second.finals()));
  }

  @Override
  public Scan scan(
      List<Tensor> carried,
      List<Tensor> sequences,
      BiFunction<List<Tensor>, List<Tensor>, Scan> body) {
    // One split, because the gradient of T separate slices would be T arrays of the full size.
    List<NDList> slices =
        sequences.stream().map(sequence -> JniUtils.split(TorchTensor.of(sequence), 1, 1)).toList();
    List<List<Tensor>> outputs = new ArrayList<>();
    for (int t = 0; t < slices.get(0).size(); t++) {
      int position = t;
      List<Tensor> at = slices.stream().<Tensor>map(s -> new TorchTensor(s.get(position))).toList();
      Scan step = step(body, carried, at);
      carried = step.carried();
      outputs.add(step.outputs());
    }
    return new Scan(
        carried,
        IntStream.range(0, outputs.get(0).size())
            .mapToObj(i -> join(outputs.stream().map(step -> step.get(i)).toList(), 1))
            .toList());
  }

  @Override
  public Tensor dropout(Tensor x, float rate) {
    return training && rate > 0
        ? new TorchTensor(JniUtils.dropout(TorchTensor.of(x), rate, true))
        : x;
  }

  static Tensor join(List<Tensor> parts, int axis) {
    return parts.get(0).concat(axis, parts.stream().skip(1).toArray(Tensor[]::new));
  }

  /** Frees a step's temporaries at once, so that the next step reuses their cached memory. */
  private static Scan step(
      BiFunction<List<Tensor>, List<Tensor>, Scan> body, List<Tensor> carried, List<Tensor> at) {
    Scan step;
    NDList kept;
    try (NDScope unused = new NDScope()) {
      step = body.apply(carried, at);
      kept =
          arrays(
              Stream.concat(step.carried().stream(), step.outputs().stream())
                  .toArray(Tensor[]::new));
      NDScope.unregister(kept);
    }
    kept.forEach(NDScope::register);
    return step;
  }

  private static NDList arrays(Tensor... tensors) {
    return new NDList(Stream.of(tensors).<NDArray>map(TorchTensor::of).toList());
  }
}
