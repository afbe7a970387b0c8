package io.github.summarizer4j.internal.onnx;

import io.github.summarizer4j.internal.tensor.Heads;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Attention to a source in fp32. */
record FloatAttention(MappedBackend backend) implements SourceAttention {
  @Override
  public Tensor within(
      Heads heads, Tensor queries, Tensor keys, Tensor values, @Nullable Tensor bias) {
    return backend.attention(heads, queries, keys, values, bias);
  }

  @Override
  public void memorize(String name, Heads heads, Tensor keys, Tensor values) {
    backend.graph.output(name + " keys", heads.split(keys));
    backend.graph.output(name + " values", heads.split(values));
  }

  @Override
  public Reading recall(IntFunction<String> name, Heads heads, Tensor queries, PackedRows rows) {
    List<Tensor> query = rows.split(0, heads.apart(queries));
    List<Tensor> summed = new ArrayList<>();
    Tensor context =
        rows.join(
            0,
            i -> {
              Tensor keys = backend.graph.floats(name.apply(i) + " keys");
              Tensor weights = backend.scoresByRow(heads, query.get(i), keys).softmax();
              summed.add(weights.sum(1).squeeze(2).squeeze(1));
              return weights.matmul(backend.graph.floats(name.apply(i) + " values"));
            });
    return new Reading(context.reshape(1, -1, heads.width()), summed);
  }
}
