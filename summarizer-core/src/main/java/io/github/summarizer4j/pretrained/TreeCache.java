package io.github.summarizer4j.pretrained;

import ai.onnxruntime.OnnxTensor;
import io.github.summarizer4j.onnx.TransformerBackend;
import io.github.summarizer4j.onnx.Workspace;
import io.github.summarizer4j.onnx.Workspace.Shared;
import io.github.summarizer4j.tensor.Heads;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The self-attention keys and values of a tree of hypotheses. Each position takes one slot, so a
 * prefix that beams share is stored and read once, and reordering beams moves nothing.
 */
final class TreeCache {
  /** Attention reads every slot, so the cache grows a little at a time. */
  private static final int GROWTH = 32;

  private static final float HIDDEN = -1e30f;

  private final Workspace workspace;
  private final Heads heads;
  private final int tensors;
  private final Map<String, Shared<FloatBuffer>> caches = new HashMap<>();
  private final Map<String, OnnxTensor> pinned = new HashMap<>();
  private int slots;

  TreeCache(Workspace workspace, Architecture.Sizes sizes) {
    this.workspace = workspace;
    this.heads = sizes.heads();
    this.tensors = 2 * sizes.decoderLayers();
  }

  /** The step graph's outputs that must land in the caches themselves. */
  Map<String, OnnxTensor> pinned() {
    return pinned;
  }

  /** Gives slots to a block of positions, and adds the step graph's inputs for them. */
  void prepare(List<Position> block, List<Position> live, Map<String, OnnxTensor> inputs) {
    assignSlots(block, live);
    caches.forEach((name, cache) -> inputs.put(name, cache.tensor()));
    int rows = block.size();
    Shared<LongBuffer> places = workspace.indices(Graphs.PLACES, rows, heads.count(), 3);
    Shared<FloatBuffer> mask = workspace.floats(Graphs.MASK, 1, 1, rows, slots);
    Shared<LongBuffer> distances = workspace.indices(Graphs.DISTANCES, rows, slots);
    for (int row = 0; row < rows; row++) {
      Position position = block.get(row);
      for (int head = 0; head < heads.count(); head++) {
        places.buffer().put(0).put(head).put(position.slot);
      }
      for (int slot = 0; slot < slots; slot++) {
        mask.buffer().put(HIDDEN);
        distances.buffer().put(0);
      }
      for (Position seen = position; seen != null; seen = seen.parent) {
        mask.buffer().put(row * slots + seen.slot, 0);
        distances.buffer().put(row * slots + seen.slot, position.depth - seen.depth);
      }
    }
    inputs.put(Graphs.PLACES, places.tensor());
    inputs.put(Graphs.MASK, mask.tensor());
    inputs.put(Graphs.DISTANCES, distances.tensor());
  }

  /** A slot is free unless it holds an ancestor of a live position, or a draft that follows one. */
  private void assignSlots(List<Position> block, List<Position> live) {
    BitSet taken = new BitSet(slots);
    for (Position position : live) {
      for (Position at = position.parent; at != null && !taken.get(at.slot); at = at.parent) {
        taken.set(at.slot);
      }
      markDescendants(position, taken);
    }
    for (Position position : block) {
      if (position.slot == Position.NO_SLOT) {
        position.slot = taken.nextClearBit(0);
        taken.set(position.slot);
      }
    }
    if (taken.length() > slots) {
      grow((taken.length() + GROWTH - 1) / GROWTH * GROWTH);
    }
  }

  private static void markDescendants(Position position, BitSet taken) {
    if (position.slot != Position.NO_SLOT) {
      taken.set(position.slot);
      position.children.forEach(child -> markDescendants(child, taken));
    }
  }

  private void grow(int larger) {
    int run = slots * heads.size();
    float[] kept = new float[heads.count() * run];
    // Hidden slots are multiplied by 0, so they must not hold a leftover NaN.
    float[] zeros = new float[(larger - slots) * heads.size()];
    for (int index = 0; index < tensors; index++) {
      String name = Graphs.cache(index);
      Shared<FloatBuffer> old = caches.get(name);
      if (old != null) {
        old.buffer().get(0, kept);
      }
      Shared<FloatBuffer> cache = workspace.floats(name, 1, heads.count(), larger, heads.size());
      for (int head = 0; head < heads.count(); head++) {
        cache.buffer().put(kept, head * run, run).put(zeros);
      }
      caches.put(name, cache);
      pinned.put(TransformerBackend.updated(name), cache.tensor());
    }
    slots = larger;
  }
}
