package io.github.summarizer4j.pretrained;

import io.github.summarizer4j.onnx.Graph;
import io.github.summarizer4j.onnx.OnnxBackend;
import io.github.summarizer4j.onnx.TransformerBackend;
import io.github.summarizer4j.pretrained.Architecture.Memory;
import io.github.summarizer4j.tensor.Heads;
import io.github.summarizer4j.tensor.Tensor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Builds a network's two graphs: the encoder runs once for a document, and the step graph for each
 * block of new positions.
 *
 * @param frequentTokens how many of the first ids are scored for every document; if that is not all
 *     of them, a document's own rare tokens are scored after them
 */
record Graphs(
    Architecture network, Function<Graph, TransformerBackend> backends, int frequentTokens) {
  static final String WORDS = "words";
  static final String POSITIONS = "positions";
  static final String LENGTH = "length";
  static final String RARE_TOKENS = "rare tokens";
  static final String RARE_ROWS = "rare rows";
  static final String PLACES = "places";
  static final String MASK = "mask";
  static final String DISTANCES = "distances";
  static final String WANTED = "wanted";
  static final String BEST_SCORES = "best scores";
  static final String BEST_COLUMNS = "best columns";
  static final String ATTENTION = "attention";
  private static final String RARE_TABLE = "rare table";
  private static final String RARE_BIAS = "rare bias";

  /** The names of the self-attention caches, two a layer. */
  static String cache(int index) {
    return "cache " + index;
  }

  Graph encoder() {
    Graph graph = new Graph();
    TransformerBackend backend = backends.apply(graph);
    Tensor encoded =
        network.encode(
            backend,
            graph.floatInput(WORDS),
            graph.indexInput(POSITIONS),
            graph.indexInput(LENGTH));
    for (int layer = 0; layer < network.sizes().decoderLayers(); layer++) {
      Memory memory = network.memory(backend, layer, encoded);
      backend.memorize("source " + layer, network.sizes().heads(), memory.keys(), memory.values());
    }
    if (hasShortlist()) {
      Tensor rare = graph.indexInput(RARE_TOKENS);
      graph.output(RARE_TABLE, graph.floatInput(RARE_ROWS).permute(0, 2, 1));
      network
          .outputBias()
          .ifPresent(
              bias -> graph.output(RARE_BIAS, backend.columns(backend.parameter(bias), rare)));
    }
    return graph;
  }

  Graph step() {
    Graph graph = new Graph();
    TransformerBackend backend = backends.apply(graph);
    Tensor states = network.decode(backend, new CachedContext(graph, backend, network.sizes()));
    Tensor logits =
        backend.linear(
            states,
            backend.leadingRows(network.outputTable(), frequentTokens),
            network
                .outputBias()
                .map(it -> backend.parameter(it).slice(1, 0, frequentTokens))
                .orElse(null));
    if (hasShortlist()) {
      Tensor rare = states.matmul(graph.floatInput(RARE_TABLE));
      logits =
          logits.concat(
              -1, network.outputBias().isEmpty() ? rare : rare.plus(graph.floatInput(RARE_BIAS)));
    }
    OnnxBackend.Best best = backend.best(logits.logSoftmax(), graph.indexInput(WANTED));
    graph.output(BEST_SCORES, best.values());
    graph.output(BEST_COLUMNS, best.indices());
    return graph;
  }

  private boolean hasShortlist() {
    return frequentTokens < network.sizes().vocabulary();
  }

  /** All hypotheses share one cache; the mask shows each position its own ancestors. */
  private static final class CachedContext implements Architecture.Context {
    private final Graph graph;
    private final TransformerBackend backend;
    private final Heads heads;
    private final int lastLayer;
    private final Tensor places;
    private final Tensor mask;

    CachedContext(Graph graph, TransformerBackend backend, Architecture.Sizes sizes) {
      this.graph = graph;
      this.backend = backend;
      this.heads = sizes.heads();
      this.lastLayer = sizes.decoderLayers() - 1;
      this.places = graph.indexInput(PLACES);
      this.mask = graph.floatInput(MASK);
    }

    @Override
    public Tensor words() {
      return graph.floatInput(WORDS);
    }

    @Override
    public Tensor positions() {
      return graph.indexInput(POSITIONS);
    }

    @Override
    public Tensor distances() {
      return graph.indexInput(DISTANCES);
    }

    @Override
    public Tensor attendToPast(int layer, Tensor queries, Memory latest, @Nullable Tensor bias) {
      Tensor keys = backend.cache(cache(2 * layer), heads, latest.keys(), places);
      Tensor values = backend.cache(cache(2 * layer + 1), heads, latest.values(), places);
      return backend.attention(heads, queries, keys, values, bias == null ? mask : bias.plus(mask));
    }

    @Override
    public Tensor attendToSource(int layer, Tensor queries) {
      TransformerBackend.Reading reading = backend.recall("source " + layer, heads, queries);
      if (layer == lastLayer) {
        graph.output(ATTENTION, reading.weights().sum(1));
      }
      return reading.context();
    }
  }
}
