package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.onnx.Bindings;
import io.github.summarizer4j.internal.onnx.MappedBackend;
import io.github.summarizer4j.internal.tensor.Heads;
import io.github.summarizer4j.internal.weights.RowReader;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.BitSet;
import java.util.List;

/** A short cache for many beams, in which a new position takes any free slot. */
final class ScatteredCache extends TreeCache {
  /** Attention reads every slot, so the cache grows a little at a time. */
  private static final int GROWTH = 32;

  /** Enough for most summaries. An outgrown buffer stays resident until it is collected. */
  private static final int RESERVED = 128;

  private final Heads heads;
  private final FloatBuffer[] caches;
  private int slots;

  ScatteredCache(Bindings bindings, Heads heads, int layers, RowReader words) {
    super(bindings, words);
    this.heads = heads;
    this.caches = new FloatBuffer[2 * layers];
  }

  @Override
  int place(List<Position> block, BitSet taken) {
    LongBuffer places = bindings.indicesToFill(CachedStep.PLACES, block.size(), heads.count(), 3);
    for (Position position : block) {
      if (position.slot == Position.NO_SLOT) {
        position.slot = taken.nextClearBit(0);
        taken.set(position.slot);
      }
      for (int head = 0; head < heads.count(); head++) {
        places.put(0).put(head).put(position.slot);
      }
    }
    if (taken.length() > slots) {
      grow((taken.length() + GROWTH - 1) / GROWTH * GROWTH);
    }
    return slots;
  }

  private void grow(int larger) {
    int run = slots * heads.size();
    float[] kept = new float[heads.count() * run];
    // Hidden slots are multiplied by 0, so they must not hold a leftover NaN.
    float[] zeros = new float[(larger - slots) * heads.size()];
    long[] shape = {1, heads.count(), larger, heads.size()};
    for (int index = 0; index < caches.length; index++) {
      String name = CachedStep.cache(index);
      if (slots > 0) {
        caches[index].get(0, kept);
      } else {
        bindings.workspace().floats(name, RESERVED, heads.width());
      }
      caches[index] = bindings.floatsToFill(name, shape);
      for (int head = 0; head < heads.count(); head++) {
        caches[index].put(kept, head * run, run).put(zeros);
      }
      bindings.pinFloats(MappedBackend.updated(name), name, shape);
    }
    slots = larger;
  }
}
