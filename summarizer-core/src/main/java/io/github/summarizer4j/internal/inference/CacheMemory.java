package io.github.summarizer4j.internal.inference;

import ai.onnxruntime.OnnxTensor;
import io.github.summarizer4j.internal.layers.Attention;
import io.github.summarizer4j.internal.layers.Block;
import io.github.summarizer4j.internal.onnx.Bindings;
import io.github.summarizer4j.internal.onnx.Graph;
import io.github.summarizer4j.internal.onnx.MappedBackend;
import io.github.summarizer4j.internal.onnx.Processor;
import io.github.summarizer4j.internal.onnx.Session;
import io.github.summarizer4j.internal.onnx.Workspace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The self-attention caches [1, heads, slots, size] of one document, two a layer. They are ONNX
 * Runtime's, outside Java's limit on direct memory, which a batch's would pass.
 */
final class CacheMemory implements AutoCloseable {
  private static final String COUNTS = "counts";

  /** Makes and widens one network's caches. Thread-safe. */
  static final class Maker implements AutoCloseable {
    private final Session widening;
    private final Workspace workspace = new Workspace();
    private final Map<String, OnnxTensor> blank = new HashMap<>();

    Maker(TransformerGraphs graphs) {
      List<Block> blocks = graphs.blocks();
      Attention attention = blocks.get(0).self().sublayer();
      OnnxTensor slot =
          workspace.floats("", 1, attention.keyHeads(), 1, attention.heads().size()).tensor();
      Graph graph = new Graph();
      MappedBackend backend = graphs.backends().apply(graph);
      for (int index = 0; index < 2 * blocks.size(); index++) {
        String name = CachedContext.cache(index);
        blank.put(name, slot);
        graph.output(
            MappedBackend.updated(name),
            backend.padded(graph.floats(name), 2, graph.indices(COUNTS)));
      }
      widening = Processor.cpu().load(graph, 1);
    }

    /** Caches of zeros, bound to a document's steps. */
    CacheMemory blank(Bindings bindings, int slots) {
      return new CacheMemory(widening, bindings, blank, 1, slots);
    }

    @Override
    public void close() {
      try (widening) {
        workspace.release();
      }
    }
  }

  private final Session widening;
  private final Bindings bindings;
  private final Map<String, OnnxTensor> caches;
  private Session.@Nullable Outputs memory;
  private int slots;

  private CacheMemory(
      Session widening,
      Bindings bindings,
      Map<String, OnnxTensor> first,
      int firstSlots,
      int wanted) {
    this.widening = widening;
    this.bindings = bindings;
    caches = new HashMap<>(first);
    slots = firstSlots;
    widenTo(wanted);
  }

  /** A copy for another document, with so many slots. */
  CacheMemory copy(Bindings other, int wanted) {
    return new CacheMemory(widening, other, caches, slots, wanted);
  }

  Bindings bindings() {
    return bindings;
  }

  int slots() {
    return slots;
  }

  /** New slots hold zeros: a hidden one is multiplied by 0, so it must not hold a leftover NaN. */
  void widenTo(int wanted) {
    Bindings given = new Bindings(bindings.workspace(), new HashMap<>(caches), Map.of());
    given.indices(COUNTS, new long[] {0, wanted - slots}, 2);
    Session.Outputs widened = widening.run(given.inputs(), Map.of());
    close();
    memory = widened;
    slots = wanted;
    caches.replaceAll((name, narrow) -> widened.get(MappedBackend.updated(name)));
    bindings.inputs().putAll(caches);
    bindings.pinned().putAll(widened.all());
  }

  @Override
  public void close() {
    if (memory != null) {
      memory.close();
      memory = null;
    }
  }
}
