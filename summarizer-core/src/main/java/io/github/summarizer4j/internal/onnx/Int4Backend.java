package io.github.summarizer4j.internal.onnx;

import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.weights.QuantizedMatrices;
import io.github.summarizer4j.internal.weights.Quantizer;
import io.github.summarizer4j.internal.weights.Weights;
import java.util.List;
import java.util.Map;

/**
 * Multiplies by weights of four bits. The kernel rounds each block of a row's activations to eight.
 */
public final class Int4Backend extends QuantizedBackend {
  private static final int INT8_ACTIVATIONS = 4;

  public Int4Backend(Graph graph, Weights weights, QuantizedMatrices matrices) {
    super(graph, weights, matrices);
  }

  @Override
  Tensor product(Tensor x, Tensor weight) {
    List<Integer> shape = matrixOf(weight).weight().shape();
    Rounded stored = stored(weight, matrices);
    Map<String, Object> attributes =
        Map.of(
            "N",
            shape.get(0),
            "K",
            shape.get(1),
            "bits",
            4,
            "block_size",
            Quantizer.BLOCK,
            "accuracy_level",
            INT8_ACTIVATIONS);
    return graph.op(
        Graph.CONTRIB + "MatMulNBits",
        attributes,
        rotated(x, weight),
        stored.integers(),
        stored.steps());
  }
}
