package io.github.summarizer4j.internal.onnx;

import static io.github.summarizer4j.internal.onnx.Rounded.SIGNED_LEVELS;
import static io.github.summarizer4j.internal.onnx.Rounded.UNSIGNED_LEVELS;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.weights.QuantizedMatrices;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.internal.weights.Weights;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Multiplies in 8-bit integers. Each row of activations has a scale of its own, so that no token's
 * result depends on the others in its run.
 */
public final class Int8Backend extends QuantizedBackend {
  private final Map<Tensor, Rounded> activations = new HashMap<>();

  public Int8Backend(Graph graph, Weights weights, QuantizedMatrices matrices) {
    super(graph, weights, matrices);
  }

  /**
   * The largest weight that this processor multiplies correctly: 127, or 63 on x86 without VNNI,
   * where pairs of products are summed in 16 bits and saturate.
   */
  public static int weightLevels() {
    int size = 64;
    float[] largest = new float[size * size];
    Arrays.fill(largest, SIGNED_LEVELS);
    Graph graph = new Graph();
    Tensor weight = graph.stored("weight", Weight.of(List.of(size, size), Weight.Type.I8, largest));
    Tensor x =
        graph.op("Expand", graph.integer(DataType.UINT8, UNSIGNED_LEVELS), graph.indices(4, size));
    graph.output("product", graph.op("MatMulInteger", x, weight));
    try (Session session = Processor.cpu().load(graph, 1);
        Session.Outputs outputs = session.run(Map.of(), Map.of())) {
      int product = outputs.get("product").getIntBuffer().get(0);
      return product == size * UNSIGNED_LEVELS * SIGNED_LEVELS ? SIGNED_LEVELS : SIGNED_LEVELS / 2;
    }
  }

  @Override
  public SourceAttention sourceAttention() {
    return new Int8Attention(graph, matrices.quantizer().levels());
  }

  /** What has passed a ReLU needs no rotation: it has no sign, and so twice the levels. */
  @Override
  Tensor product(Tensor x, Tensor weight) {
    return graph
        .operandOf("Relu", x)
        .map(
            before ->
                activations
                    .computeIfAbsent(x, it -> Rounded.positiveRows(before))
                    .times(stored(weight, matrices.unrotated()), null))
        .orElseGet(
            () ->
                activations
                    .computeIfAbsent(x, it -> Rounded.rows(rotated(it, weight)))
                    .times(stored(weight, matrices), Rounded.zeroPoint(graph)));
  }
}
