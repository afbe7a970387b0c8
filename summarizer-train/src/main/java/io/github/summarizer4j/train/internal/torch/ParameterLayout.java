package io.github.summarizer4j.train.internal.torch;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.NDScope;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import io.github.summarizer4j.internal.tensor.Backend;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.tensor.Parameter.Initializer;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.internal.weights.Weights;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Lays a network's weights end to end in one vector, so that clipping, an optimizer's update and
 * averaging each take a few operations however many weights there are.
 */
public final class ParameterLayout<N> {
  private final Function<Backend, N> network;
  private final List<Parameter> parameters;

  public ParameterLayout(NDManager manager, Function<Backend, N> network) {
    this(manager, network, UnaryOperator.identity());
  }

  /** {@code start} may give a weight other first values than the network declares. */
  public ParameterLayout(
      NDManager manager, Function<Backend, N> network, UnaryOperator<Parameter> start) {
    this.network = network;
    Map<String, Parameter> declared = new LinkedHashMap<>();
    try (NDScope unused = new NDScope()) {
      N unusedNetwork =
          network.apply(
              new TorchBackend(
                  manager,
                  parameter -> {
                    declared.put(parameter.name(), parameter);
                    return manager.zeros(shape(parameter));
                  },
                  false));
    }
    parameters = declared.values().stream().map(start).toList();
  }

  public int size() {
    return parameters.stream().mapToInt(Parameter::size).sum();
  }

  /** Returns the network whose weights are views of {@code vector}. */
  public N network(NDArray vector, boolean training) {
    long[] sizes = parameters.stream().mapToLong(Parameter::size).toArray();
    NDList parts = JniUtils.split((PtNDArray) vector, sizes, 0);
    Map<String, NDArray> views = new HashMap<>();
    for (int i = 0; i < sizes.length; i++) {
      views.put(parameters.get(i).name(), parts.get(i).reshape(shape(parameters.get(i))));
    }
    return network.apply(
        new TorchBackend(
            vector.getManager(),
            parameter -> Objects.requireNonNull(views.get(parameter.name())),
            training));
  }

  /**
   * Takes each weight from {@code given}, or if it is not there draws it.
   *
   * @param deviation of the normal distribution to draw from, or 0 for each weight's own
   *     initializer
   */
  public float[] vector(Weights given, float deviation, Random random) {
    FloatBuffer vector = FloatBuffer.allocate(size());
    for (Parameter parameter : parameters) {
      if (given.byName().containsKey(parameter.name())) {
        vector.put(given.get(parameter).floats());
      } else {
        Initializer initializer =
            deviation > 0 ? Initializer.normal(deviation) : parameter.initializer();
        for (int i = 0, size = parameter.size(); i < size; i++) {
          vector.put(initializer.value(i, random));
        }
      }
    }
    return vector.array();
  }

  /** Cuts a vector into named weights. */
  public Map<String, Weight> weights(float[] vector, Weight.Type type) {
    FloatBuffer rest = FloatBuffer.wrap(vector);
    Map<String, Weight> weights = new LinkedHashMap<>();
    for (Parameter parameter : parameters) {
      float[] values = new float[parameter.size()];
      rest.get(values);
      weights.put(parameter.name(), Weight.of(parameter.shape(), type, values));
    }
    return weights;
  }

  static Shape shape(Parameter parameter) {
    return new Shape(parameter.shape().stream().mapToLong(size -> size).toArray());
  }
}
