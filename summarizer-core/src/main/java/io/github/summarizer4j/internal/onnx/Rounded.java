package io.github.summarizer4j.internal.onnx;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import io.github.summarizer4j.internal.tensor.Elementwise;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Floats as 8-bit integers, and what one unit stands for in each row or column. */
record Rounded(Tensor integers, Tensor steps) {
  private static final int ZERO_POINT = 128;
  static final int SIGNED_LEVELS = 127;
  static final int UNSIGNED_LEVELS = 255;

  /** The integer that stands for 0 in a product's left operand, if that has both signs. */
  static Node zeroPoint(Graph graph) {
    return graph.integer(DataType.UINT8, ZERO_POINT);
  }

  /**
   * The rows of one matrix, as a left operand around the {@link #zeroPoint}. A row of zeros gives
   * arbitrary integers, which its step of 0 cancels.
   */
  static Rounded rows(Tensor x) {
    Graph graph = Node.of(x).graph();
    Tensor steps = peaks(x.apply(Elementwise.ABS), -1).times(1f / SIGNED_LEVELS);
    Tensor scales = steps.reshape(-1);
    Tensor zeros = graph.op("Expand", zeroPoint(graph), graph.op("Shape", scales));
    return new Rounded(graph.op("QuantizeLinear", Map.of("axis", -2), x, scales, zeros), steps);
  }

  /** The same with no zero point, and twice as fine. What is negative becomes 0. */
  static Rounded positiveRows(Tensor x) {
    Graph graph = Node.of(x).graph();
    Tensor steps = peaks(x, -1).relu().times(1f / UNSIGNED_LEVELS);
    return new Rounded(graph.op("QuantizeLinear", Map.of("axis", -2), x, steps.reshape(-1)), steps);
  }

  /** A tensor of any shape, with one step for all the values along an axis. */
  static Rounded along(int axis, Tensor x, int levels, Tensor zeroPoint) {
    Graph graph = Node.of(x).graph();
    Tensor steps = peaks(x.apply(Elementwise.ABS), axis).times(1f / levels);
    return new Rounded(
        graph.op("QuantizeLinear", x.dividedBy(steps), graph.scalar(1), zeroPoint), steps);
  }

  Rounded map(UnaryOperator<Tensor> layout) {
    return new Rounded(layout.apply(integers), layout.apply(steps));
  }

  /** The product with a right operand, whose steps are its columns'. */
  Tensor times(Rounded right, @Nullable Tensor zeroPoint) {
    Graph graph = Node.of(integers).graph();
    return graph.op(
        Graph.CONTRIB + "MatMulIntegerToFloat",
        integers,
        right.integers,
        steps,
        right.steps,
        zeroPoint == null ? graph.absent() : zeroPoint);
  }

  /** The product of floats with this right operand. They are rounded with one step for them all. */
  Tensor after(Tensor left) {
    return Node.of(left).graph().op(Graph.CONTRIB + "DynamicQuantizeMatMul", left, integers, steps);
  }

  static Tensor peaks(Tensor x, int axis) {
    Graph graph = Node.of(x).graph();
    return graph.op("ReduceMax", x, graph.indices(axis));
  }
}
