package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.layers.Attention;
import io.github.summarizer4j.internal.layers.Context;
import io.github.summarizer4j.internal.onnx.SourceAttention;
import io.github.summarizer4j.internal.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/** The context of an encoder that reads one text. */
record OneSource(SourceAttention source, @Nullable Tensor bias) implements Context {
  @Override
  public Tensor attendToSelf(
      int layer, Attention attention, Tensor queries, Attention.KeysAndValues own) {
    return source.within(attention.heads(), queries, own.keys(), own.values(), bias);
  }

  @Override
  public Tensor attendToSource(int layer, Attention attention, Tensor queries) {
    throw new IllegalStateException("An encoder has no source but itself");
  }
}
