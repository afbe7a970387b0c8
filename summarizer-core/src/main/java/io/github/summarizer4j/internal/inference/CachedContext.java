package io.github.summarizer4j.internal.inference;

import static io.github.summarizer4j.internal.inference.TransformerGraphs.prefix;
import static java.util.Objects.requireNonNull;

import io.github.summarizer4j.internal.layers.Attention;
import io.github.summarizer4j.internal.layers.Context;
import io.github.summarizer4j.internal.layers.Stack;
import io.github.summarizer4j.internal.onnx.Graph;
import io.github.summarizer4j.internal.onnx.MappedBackend;
import io.github.summarizer4j.internal.onnx.PackedRows;
import io.github.summarizer4j.internal.onnx.SourceAttention;
import io.github.summarizer4j.internal.tensor.Heads;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What a step attends to on the CPU. All of a document's hypotheses share one cache, which is
 * written in place; the mask shows each position its own ancestors. In the decoder's last layer
 * this also puts out {@link TransformerGraphs#ATTENTION}.
 */
final class CachedContext implements Context {
  static final String PLACES = "places";
  static final String MASK = "mask";
  static final String OFFSETS = "offsets";
  static final String USED = "used";
  private static final String SOURCE = "source ";

  private final Graph graph;
  private final MappedBackend backend;
  private final Stack decoder;
  private final PackedRows rows;
  private final boolean appends;
  private final Map<Integer, Tensor> biases = new HashMap<>();

  /**
   * With {@code appends} it is fed by an {@link AppendedCache}, and otherwise by a {@link
   * ScatteredCache}.
   */
  CachedContext(
      Graph graph, MappedBackend backend, Stack decoder, PackedRows rows, boolean appends) {
    this.graph = graph;
    this.backend = backend;
    this.decoder = decoder;
    this.rows = rows;
    this.appends = appends;
  }

  /** In the encoder: puts out each decoder layer's keys and values. */
  static void memorize(MappedBackend backend, Stack decoder, Tensor encoded) {
    for (int layer = 0; layer < decoder.blocks().size(); layer++) {
      Attention cross = requireNonNull(decoder.blocks().get(layer).cross()).sublayer();
      Attention.KeysAndValues memory = cross.project(encoded);
      backend
          .sourceAttention()
          .memorize(SOURCE + layer, cross.heads(), memory.keys(), memory.values());
    }
  }

  /** The names of the self-attention caches, two a layer. */
  static String cache(int index) {
    return "cache " + index;
  }

  @Override
  public Tensor attendToSelf(
      int layer, Attention attention, Tensor queries, Attention.KeysAndValues own) {
    return appends
        ? append(layer, attention, queries, own)
        : scatter(layer, attention.heads(), queries, own);
  }

  @Override
  public Tensor attendToSource(int layer, Attention attention, Tensor queries) {
    SourceAttention.Reading reading =
        backend
            .sourceAttention()
            .recall(i -> prefix(i) + SOURCE + layer, attention.heads(), queries, rows);
    for (int i = 0; layer == decoder.blocks().size() - 1 && i < reading.weights().size(); i++) {
      graph.output(prefix(i) + TransformerGraphs.ATTENTION, reading.weights().get(i));
    }
    return reading.context();
  }

  private Tensor append(
      int layer, Attention attention, Tensor queries, Attention.KeysAndValues own) {
    List<Tensor> packed = rows.split(1, queries.concat(2, own.keys(), own.values()));
    return rows.join(
        1,
        i ->
            backend.appendAndAttend(
                List.of(prefix(i) + cache(2 * layer), prefix(i) + cache(2 * layer + 1)),
                attention.heads(),
                attention.keyHeads(),
                packed.get(i),
                graph.indices(prefix(i) + USED),
                biases.computeIfAbsent(i, this::bias)));
  }

  private Tensor scatter(int layer, Heads heads, Tensor queries, Attention.KeysAndValues own) {
    List<Tensor> query = rows.split(0, heads.apart(queries));
    List<Tensor> key = rows.split(0, heads.apart(own.keys()));
    List<Tensor> value = rows.split(0, heads.apart(own.values()));
    return rows.join(
            0,
            i -> {
              Tensor places = graph.indices(prefix(i) + PLACES);
              Tensor keys = backend.cache(prefix(i) + cache(2 * layer), key.get(i), places);
              Tensor values = backend.cache(prefix(i) + cache(2 * layer + 1), value.get(i), places);
              Tensor bias = biases.computeIfAbsent(i, it -> bias(it).permute(2, 1, 0, 3));
              return backend
                  .scoresByRow(heads, query.get(i), keys)
                  .plus(bias)
                  .softmax()
                  .matmul(values);
            })
        .reshape(1, -1, heads.width());
  }

  /** [1, heads or 1, T, slots] */
  private Tensor bias(int document) {
    return requireNonNull(
        decoder.bias(
            graph.floats(prefix(document) + MASK), graph.indices(prefix(document) + OFFSETS)));
  }
}
