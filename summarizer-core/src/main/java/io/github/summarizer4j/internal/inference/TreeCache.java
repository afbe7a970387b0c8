package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.models.TokenBatch;
import io.github.summarizer4j.internal.onnx.Bindings;
import io.github.summarizer4j.internal.weights.RowReader;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The self-attention keys and values of a tree of hypotheses. Each position takes one slot, so a
 * prefix that beams share is stored and read once, and reordering beams moves nothing.
 */
abstract class TreeCache implements DecoderState, AutoCloseable {
  final CacheMemory memory;
  final Bindings bindings;
  private final RowReader words;

  TreeCache(CacheMemory memory, RowReader words) {
    this.memory = memory;
    this.bindings = memory.bindings();
    this.words = words;
  }

  /**
   * Gives a block's positions slots that are not {@code taken}, and returns how many attention
   * reads.
   */
  abstract int place(List<Position> block, BitSet taken);

  @Override
  public final void prepare(List<Position> block, List<Position> live) {
    int slots = place(block, taken(live));
    int rows = block.size();
    float[] mask = new float[rows * slots];
    long[] offsets = new long[rows * slots];
    Arrays.fill(mask, TokenBatch.HIDDEN);
    for (int row = 0; row < rows; row++) {
      Position position = block.get(row);
      for (Position seen = position; seen != null; seen = seen.parent) {
        mask[row * slots + seen.slot] = 0;
        offsets[row * slots + seen.slot] = (long) seen.depth - position.depth;
      }
    }
    bindings.floats(CachedContext.MASK, mask, 1, 1, rows, slots);
    bindings.indices(CachedContext.OFFSETS, offsets, rows, slots);
    bindings.indices(
        TransformerGraphs.POSITIONS, block.stream().mapToLong(it -> it.depth).toArray(), 1, rows);
    Tables.feed(
        bindings,
        TransformerGraphs.WORDS,
        words,
        block.stream().mapToInt(it -> it.token).toArray());
  }

  @Override
  public void close() {
    memory.close();
  }

  /** A slot is free unless it holds an ancestor of a live position, or a draft that follows one. */
  private static BitSet taken(List<Position> live) {
    BitSet taken = new BitSet();
    for (Position position : live) {
      for (Position at = position.parent; at != null && !taken.get(at.slot); at = at.parent) {
        taken.set(at.slot);
      }
      markDescendants(position, taken);
    }
    return taken;
  }

  private static void markDescendants(Position position, BitSet taken) {
    if (position.slot != Position.NO_SLOT) {
      taken.set(position.slot);
      position.children.forEach(child -> markDescendants(child, taken));
    }
  }
}
