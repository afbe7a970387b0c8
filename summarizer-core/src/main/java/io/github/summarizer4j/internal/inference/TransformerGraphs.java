package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.internal.layers.Block;
import io.github.summarizer4j.internal.layers.Context;
import io.github.summarizer4j.internal.layers.Stack;
import io.github.summarizer4j.internal.models.Decoder;
import io.github.summarizer4j.internal.models.Encoder;
import io.github.summarizer4j.internal.onnx.Graph;
import io.github.summarizer4j.internal.onnx.MappedBackend;
import io.github.summarizer4j.internal.onnx.OnnxBackend;
import io.github.summarizer4j.internal.onnx.PackedRows;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a Transformer's two graphs: the encoder runs once for a document, and the step graph for a
 * block of new positions in each of several documents.
 *
 * @param frequentTokens how many of the first ids are scored for every document; if that is not all
 *     of them, a document's own rare tokens are scored after them
 * @param keepsLogits whether a step also tells what turns its scores back into logits
 */
public record TransformerGraphs(
    Decoder family,
    Function<Graph, MappedBackend> backends,
    Device device,
    int frequentTokens,
    boolean keepsLogits) {
  static final String WORDS = "words";
  static final String POSITIONS = "positions";
  static final String RARE_TOKENS = "rare tokens";
  static final String RARE_ROWS = "rare rows";

  /** The rows whose next tokens are wanted, where those are not all. */
  static final String SCORED_ROWS = "scored rows";

  static final String IDLE_ROWS = "idle rows";
  static final String WANTED = "wanted";
  static final String BEST_SCORES = "best scores";
  static final String BEST_COLUMNS = "best columns";
  static final String NORMALIZERS = "normalizers";
  static final String ATTENTION = "attention";
  private static final String RARE_TABLE = "rare table";
  private static final String RARE_BIAS = "rare bias";

  /** Starts the name of each input and output of one document of a batch. */
  static String prefix(int document) {
    return document + " ";
  }

  /** Whether steps keep keys and values, or compute them again. */
  boolean caches() {
    return device == Device.CPU;
  }

  Graph encoder() {
    Graph graph = new Graph();
    MappedBackend backend = backends.apply(graph);
    Stack encoder = ((Encoder) family).encoder(backend);
    Tensor positions = graph.indices(POSITIONS);
    Tensor bias = encoder.bias(null, Stack.offsets(positions));
    Tensor encoded =
        encoder.apply(
            graph.floats(WORDS), positions, new OneSource(backend.sourceAttention(), bias));
    if (caches()) {
      CachedContext.memorize(backend, family.decoder(backend), encoded);
    } else {
      backend.send(ReplayedStep.SOURCE, encoded);
    }
    if (hasShortlist()) {
      Tensor rare = graph.indices(RARE_TOKENS);
      graph.output(RARE_TABLE, graph.floats(RARE_ROWS).permute(0, 2, 1));
      family
          .outputBias()
          .ifPresent(it -> graph.output(RARE_BIAS, backend.take(backend.parameter(it), -1, rare)));
    }
    return graph;
  }

  /** The decoder's layers, for their sizes alone. */
  List<Block> blocks() {
    return family.decoder(backends.apply(new Graph())).blocks();
  }

  Graph step(int batchSize) {
    Graph graph = new Graph();
    MappedBackend backend = backends.apply(graph);
    Tensor idle = appends() && batchSize > 1 ? graph.indices(IDLE_ROWS) : null;
    List<Tensor> states = wantedStates(graph, backend, batchSize, idle);
    PackedRows scored = new PackedRows(backend, states, idle);
    List<Tensor> frequent = scored.split(1, frequentLogits(backend, scored.join(1, states::get)));
    for (int i = 0; i < batchSize; i++) {
      Tensor logits = withRareLogits(graph, prefix(i), states.get(i), frequent.get(i));
      Tensor scores = logits.logSoftmax();
      OnnxBackend.Best best = backend.best(scores, graph.indices(prefix(i) + WANTED));
      graph.output(prefix(i) + BEST_SCORES, best.values());
      graph.output(prefix(i) + BEST_COLUMNS, best.indices());
      if (keepsLogits) {
        graph.output(
            prefix(i) + NORMALIZERS, logits.minus(scores).pick(best.indices().slice(2, 0, 1)));
      }
    }
    return graph;
  }

  /** Whether the caches start with a prompt. */
  private boolean appends() {
    return caches() && !(family instanceof Encoder);
  }

  /** Takes all documents' rows through the decoder together. */
  private List<Tensor> wantedStates(
      Graph graph, MappedBackend backend, int batchSize, @Nullable Tensor idle) {
    Stack decoder = family.decoder(backend);
    List<String> prefixes =
        IntStream.range(0, batchSize).mapToObj(TransformerGraphs::prefix).toList();
    List<? extends DocumentStep> documents;
    Function<PackedRows, Context> context;
    if (caches()) {
      documents =
          prefixes.stream().map(it -> new CachedStep(graph, backend, it, appends())).toList();
      context = rows -> new CachedContext(graph, backend, decoder, rows, appends());
    } else {
      List<ReplayedStep> replayed =
          prefixes.stream()
              .map(it -> new ReplayedStep(graph, backend, decoder, family.decoderTable(), it))
              .toList();
      documents = replayed;
      context = rows -> new SeparateContexts(rows, replayed);
    }
    PackedRows rows =
        new PackedRows(backend, documents.stream().map(DocumentStep::positions).toList(), idle);
    Tensor words = rows.join(1, i -> documents.get(i).words());
    Tensor positions = rows.join(1, i -> documents.get(i).positions());
    List<Tensor> states = rows.split(1, decoder.apply(words, positions, context.apply(rows)));
    return IntStream.range(0, batchSize)
        .mapToObj(i -> documents.get(i).wanted(states.get(i)))
        .toList();
  }

  private Tensor frequentLogits(MappedBackend backend, Tensor states) {
    return backend.linear(
        states,
        backend.leadingRows(family.outputTable(), frequentTokens),
        family
            .outputBias()
            .map(it -> backend.parameter(it).slice(1, 0, frequentTokens))
            .orElse(null));
  }

  private Tensor withRareLogits(Graph graph, String prefix, Tensor states, Tensor frequent) {
    if (!hasShortlist()) {
      return frequent;
    }
    Tensor rare = states.matmul(graph.floats(prefix + RARE_TABLE));
    return frequent.concat(
        -1, family.outputBias().isEmpty() ? rare : rare.plus(graph.floats(prefix + RARE_BIAS)));
  }

  private boolean hasShortlist() {
    return frequentTokens < family.vocabulary();
  }
}
