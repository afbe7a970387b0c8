package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.layers.Attention;
import io.github.summarizer4j.internal.layers.Context;
import io.github.summarizer4j.internal.onnx.PackedRows;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.List;

/** Has each document's rows attend in a context of their own. */
record SeparateContexts(PackedRows rows, List<? extends Context> documents) implements Context {
  @Override
  public Tensor attendToSelf(
      int layer, Attention attention, Tensor queries, Attention.KeysAndValues own) {
    List<Tensor> parts = rows.split(1, queries);
    List<Tensor> keys = rows.split(1, own.keys());
    List<Tensor> values = rows.split(1, own.values());
    return rows.join(
        1,
        i ->
            documents
                .get(i)
                .attendToSelf(
                    layer,
                    attention,
                    parts.get(i),
                    new Attention.KeysAndValues(keys.get(i), values.get(i))));
  }

  @Override
  public Tensor attendToSource(int layer, Attention attention, Tensor queries) {
    List<Tensor> parts = rows.split(1, queries);
    return rows.join(1, i -> documents.get(i).attendToSource(layer, attention, parts.get(i)));
  }
}
