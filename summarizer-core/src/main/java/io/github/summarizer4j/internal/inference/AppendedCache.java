package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.weights.RowReader;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A long cache that starts with a prompt. New positions go after the last that is in use, and
 * attention reads no further.
 */
final class AppendedCache extends TreeCache {
  private static final int GROWTH = 128;

  AppendedCache(CacheMemory memory, RowReader words) {
    super(memory, words);
  }

  @Override
  int place(List<Position> block, BitSet taken) {
    int used = taken.length();
    for (Position position : block) {
      position.slot = used++;
    }
    if (used > memory.slots()) {
      memory.widenTo(used + GROWTH);
    }
    bindings.indices(CachedContext.USED, new long[] {used}, 1);
    bindings.indices(
        TransformerGraphs.SCORED_ROWS, LongStream.range(0, block.size()).toArray(), block.size());
    return used;
  }
}
