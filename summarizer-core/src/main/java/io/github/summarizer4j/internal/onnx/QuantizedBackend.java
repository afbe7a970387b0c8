package io.github.summarizer4j.internal.onnx;

import io.github.summarizer4j.internal.tensor.Elementwise;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.weights.QuantizedMatrices;
import io.github.summarizer4j.internal.weights.Quantizer;
import io.github.summarizer4j.internal.weights.Weights;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** What the back ends that multiply in integers share. */
abstract class QuantizedBackend extends MappedBackend {
  final QuantizedMatrices matrices;
  private final Map<Tensor, Tensor> rotated = new HashMap<>();

  QuantizedBackend(Graph graph, Weights weights, QuantizedMatrices matrices) {
    super(graph, weights);
    this.matrices = matrices;
  }

  /** ONNX Runtime's own norm is not vectorized, and takes twice as long. */
  @Override
  public Tensor rmsNorm(Tensor x, int size, Tensor gain, float epsilon) {
    Tensor meanSquare = graph.op("ReduceMean", x.times(x), graph.indices(-1));
    Tensor root = meanSquare.plus(epsilon).apply(Elementwise.SQRT);
    return x.times(graph.op("Reciprocal", root)).times(gain);
  }

  /** The quantized form of a matrix. */
  final Rounded stored(Tensor weight, QuantizedMatrices among) {
    Matrix matrix = matrixOf(weight);
    QuantizedMatrices.Matrix quantized = among.get(matrix.name(), matrix.weight());
    String name = matrix.name() + " " + among.quantizer().rotated();
    return new Rounded(
        graph.stored("integers " + name, quantized.integers()),
        graph.stored("scales " + name, quantized.scales()));
  }

  /** Activations, rotated as a matrix's inputs were: see {@link Quantizer}. */
  final Tensor rotated(Tensor x, Tensor weight) {
    Quantizer quantizer = matrices.quantizer();
    return quantizer.rotates(matrixOf(weight).weight().shape().get(1))
        ? rotated.computeIfAbsent(x, it -> rotate(it, quantizer))
        : x;
  }

  private Tensor rotate(Tensor x, Quantizer quantizer) {
    int size = quantizer.rotated();
    float[] hadamard = new float[size * size];
    IntStream.range(0, size).forEach(i -> hadamard[i * size + i] = 1);
    quantizer.rotate(hadamard);
    Tensor mixed = x.reshape(-1, size).matmul(constant("hadamard", hadamard, size, size));
    return graph.op("Reshape", mixed, graph.op("Shape", x));
  }
}
