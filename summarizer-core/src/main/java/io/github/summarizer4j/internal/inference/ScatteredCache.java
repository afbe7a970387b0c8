package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.onnx.Bindings;
import io.github.summarizer4j.internal.tensor.Heads;
import io.github.summarizer4j.internal.weights.RowReader;
import java.nio.LongBuffer;
import java.util.BitSet;
import java.util.List;

/** A short cache for many beams, in which a new position takes any free slot. */
final class ScatteredCache extends TreeCache {
  /** Attention reads every slot, so the cache grows a little at a time. */
  private static final int GROWTH = 16;

  private final Heads heads;

  ScatteredCache(CacheMemory.Maker maker, Bindings bindings, Heads heads, RowReader words) {
    super(maker.blank(bindings, GROWTH), words);
    this.heads = heads;
  }

  @Override
  int place(List<Position> block, BitSet taken) {
    LongBuffer places =
        bindings.indicesToFill(CachedContext.PLACES, block.size(), heads.count(), 1, 3);
    for (Position position : block) {
      if (position.slot == Position.NO_SLOT) {
        position.slot = taken.nextClearBit(0);
        taken.set(position.slot);
      }
      for (int head = 0; head < heads.count(); head++) {
        places.put(0).put(head).put(position.slot);
      }
    }
    if (taken.length() > memory.slots()) {
      memory.widenTo((taken.length() + GROWTH - 1) / GROWTH * GROWTH);
    }
    return memory.slots();
  }
}
