package io.github.summarizer4j.internal.onnx;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import io.github.summarizer4j.internal.tensor.Heads;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Attention to a source in 8-bit integers. Keys have a step for each token, and values one for each
 * channel.
 *
 * @param levels the largest integer in a key or a value
 */
record Int8Attention(Graph graph, int levels) implements SourceAttention {

  /** One head at a time, so that its scores stay in the processor's cache. */
  @Override
  public Tensor within(
      Heads heads, Tensor queries, Tensor keys, Tensor values, @Nullable Tensor bias) {
    Rounded columns =
        keys(heads, keys, levels, signed()).map(it -> it.reshape(0, 0, -1).permute(0, 2, 1));
    Rounded channels = values(values);
    int count = heads.count();
    List<Node> query = split(queries, 2, count);
    List<Node> key = split(columns.integers(), 1, count);
    List<Node> keySteps = split(columns.steps(), 1, count);
    List<Node> value = split(channels.integers(), 2, count);
    List<Node> valueSteps = split(channels.steps(), 2, count);
    List<Node> biases = bias == null ? List.of() : split(bias.squeeze(0), 0, count);
    Tensor[] contexts = new Tensor[count];
    for (int h = 0; h < count; h++) {
      Tensor scores = new Rounded(key.get(h), keySteps.get(h)).after(query.get(h));
      Tensor weights = (bias == null ? scores : scores.plus(biases.get(h))).softmax();
      contexts[h] =
          Rounded.positiveRows(weights).times(new Rounded(value.get(h), valueSteps.get(h)), null);
    }
    return graph.op("Concat", Map.of("axis", 2), contexts);
  }

  /** Keys and values as [heads, S, size]. */
  @Override
  public void memorize(String name, Heads heads, Tensor keys, Tensor values) {
    Rounded byToken =
        keys(heads, keys, Rounded.SIGNED_LEVELS, Rounded.zeroPoint(graph)).map(it -> it.squeeze(0));
    output(
        name + " keys",
        new Rounded(byToken.integers().permute(1, 0, 2), byToken.steps().permute(1, 2, 0)));
    output(name + " values", values(values).map(it -> heads.split(it).squeeze(0)));
  }

  /**
   * A node costs as much as a small product, so whatever can be is done once for all documents. The
   * keys are the left operand, which the kernel reads in order.
   */
  @Override
  public Reading recall(IntFunction<String> name, Heads heads, Tensor queries, PackedRows rows) {
    Rounded columns =
        Rounded.along(-1, queries.reshape(-1, heads.count(), heads.size()), levels, signed())
            .map(it -> it.permute(1, 2, 0));
    List<Tensor> query = rows.split(2, columns.integers());
    List<Tensor> querySteps = rows.split(2, columns.steps());
    List<Tensor> weights = new ArrayList<>();
    for (int i = 0; i < query.size(); i++) {
      Rounded keys = input(name.apply(i) + " keys", DataType.UINT8);
      Tensor scores =
          new Rounded(keys.integers(), graph.scalar(1))
              .times(new Rounded(query.get(i), querySteps.get(i)), Rounded.zeroPoint(graph));
      weights.add(scores.permute(0, 2, 1).times(keys.steps()).softmax());
    }

    // With a peak of 1 in each row, one step serves them all.
    List<Tensor> peaks = weights.stream().map(it -> Rounded.peaks(it, -1)).toList();
    Tensor context =
        rows.join(
                1,
                i ->
                    input(name.apply(i) + " values", DataType.INT8)
                        .after(weights.get(i).dividedBy(peaks.get(i))))
            .times(rows.join(1, peaks::get));
    return new Reading(
        context.permute(1, 0, 2).reshape(1, -1, heads.width()),
        weights.stream().map(it -> it.sum(0).squeeze(0)).toList());
  }

  /** [1, S, heads, size], with the scale of the scores in their steps. */
  private Rounded keys(Heads heads, Tensor keys, int largest, Tensor zeroPoint) {
    Rounded rounded =
        Rounded.along(-1, keys.reshape(0, 0, heads.count(), heads.size()), largest, zeroPoint);
    return new Rounded(rounded.integers(), rounded.steps().times(heads.scale()));
  }

  /** Without the batch's axis, ONNX Runtime finds the peaks several times as fast. */
  private Rounded values(Tensor values) {
    return Rounded.along(0, values.squeeze(0), levels, signed()).map(it -> it.unsqueeze(0));
  }

  /** The zero point of a right operand. */
  private Tensor signed() {
    return graph.integer(DataType.INT8, 0);
  }

  private List<Node> split(Tensor x, int axis, int parts) {
    return graph.op("Split", parts, Map.of("axis", axis, "num_outputs", parts), x);
  }

  private void output(String name, Rounded rounded) {
    graph.output(name, rounded.integers());
    graph.output(name + " steps", rounded.steps());
  }

  private Rounded input(String name, DataType type) {
    return new Rounded(graph.input(name, type), graph.floats(name + " steps"));
  }
}
