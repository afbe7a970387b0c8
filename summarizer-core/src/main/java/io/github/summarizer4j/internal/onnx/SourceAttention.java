package io.github.summarizer4j.internal.onnx;

import io.github.summarizer4j.internal.tensor.Heads;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Attention to a source of S tokens: in the encoder, and at each of the decoder's steps. */
public interface SourceAttention {
  /**
   * What queries [1, R, width] drew from their sources, and each document's weights [T, S], summed
   * over the heads.
   */
  record Reading(Tensor context, List<Tensor> weights) {}

  /** The source's attention to itself, with a bias [1, heads, S, S]. */
  Tensor within(Heads heads, Tensor queries, Tensor keys, Tensor values, @Nullable Tensor bias);

  /** In the encoder: puts out keys and values [1, S, width], laid out for {@link #recall}. */
  void memorize(String name, Heads heads, Tensor keys, Tensor values);

  /**
   * In the decoder: each document's queries attend to what was memorized under its name. One copy
   * of that serves all beams.
   */
  Reading recall(IntFunction<String> name, Heads heads, Tensor queries, PackedRows rows);
}
