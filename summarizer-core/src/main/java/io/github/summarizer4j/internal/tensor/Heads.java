package io.github.summarizer4j.internal.tensor;

import org.jspecify.annotations.Nullable;

/**
 * The heads of an attention layer.
 *
 * @param scale multiplies the products of queries and keys
 */
public record Heads(int count, int size, float scale) {
  /** Heads that share a hidden size, with the usual scale of 1 / √size. */
  public static Heads sharing(int hiddenSize, int count) {
    int size = hiddenSize / count;
    return new Heads(count, size, (float) (1 / Math.sqrt(size)));
  }

  public int width() {
    return count * size;
  }

  /** [B, T, width] to [B, heads, T, size]. */
  public Tensor split(Tensor x) {
    return x.reshape(0, 0, count, size).permute(0, 2, 1, 3);
  }

  /** [1, T, width] to [T, heads, 1, size]. */
  public Tensor apart(Tensor x) {
    return x.reshape(-1, count, 1, size);
  }

  /** [B, heads, T, size] to [B, T, width]. */
  public Tensor join(Tensor x) {
    return x.permute(0, 2, 1, 3).reshape(0, 0, width());
  }

  /** The attention [B, heads, T, S] of queries [B, T, width] to keys [B, heads, S, size]. */
  public Tensor weights(Tensor queries, Tensor splitKeys, @Nullable Tensor bias) {
    Tensor scores = split(queries.times(scale)).matmul(splitKeys.permute(0, 1, 3, 2));
    return (bias == null ? scores : scores.plus(bias)).softmax();
  }
}
