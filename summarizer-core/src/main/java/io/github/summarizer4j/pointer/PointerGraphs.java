package io.github.summarizer4j.pointer;

import io.github.summarizer4j.network.Inputs;
import io.github.summarizer4j.network.NetworkConfig;
import io.github.summarizer4j.network.PointerNetwork;
import io.github.summarizer4j.network.PointerNetwork.Decoded;
import io.github.summarizer4j.network.PointerNetwork.Encoded;
import io.github.summarizer4j.onnx.Graph;
import io.github.summarizer4j.onnx.OnnxBackend;
import io.github.summarizer4j.onnx.OnnxBackend.Best;
import io.github.summarizer4j.onnx.Session;
import io.github.summarizer4j.tensor.Tensor;
import io.github.summarizer4j.weights.Weights;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A pointer network as two graphs, built once: the encoder, run once for a document, and one step
 * of the decoder for all beams. D is the size of the document's {@link LocalVocabulary}.
 */
final class PointerGraphs implements AutoCloseable {
  static final String NEXT = "next.";

  /** [B] the row of the previous state that each beam continues. */
  static final String PARENTS = "parents";

  /** [D] the local vocabulary's ids. */
  static final String LOCAL_IDS = "local.ids";

  /** [D] 0 for a token that can only be copied, and otherwise 1. */
  static final String LOCAL_KNOWN = "local.known";

  /** [B, 1, M] where each source token stands in the local vocabulary. */
  static final String LOCAL_SLOTS = "local.slots";

  /** [1] how many of the likeliest generated tokens to put out. */
  static final String BEST_COUNT = "best.count";

  /** [B, 1, D] log-probabilities. */
  static final String LOCAL_SCORES = "local.scores";

  /** [B, 1, count] ids, and their log-probabilities if the source lacks them. */
  static final String BEST_IDS = "best.ids";

  static final String BEST_SCORES = "best.scores";
  static final String ATTENTION = "attention";
  static final String OVERLAP = "overlap";
  static final String BETA = "beta";
  static final String SENTENCE_SCORES = "sentence_scores";

  /** The network's matrices are too small to gain from more; documents share the cores instead. */
  private static final int THREADS = 1;

  private final NetworkConfig config;
  private final Weights weights;
  private final Session encoder;
  private final Set<String> memory;
  private final Set<String> state;
  private final Map<Boolean, Session> steps = new ConcurrentHashMap<>();

  PointerGraphs(NetworkConfig config, Weights weights) {
    this.config = config;
    this.weights = weights;
    Graph graph = new Graph();
    Encoded encoded =
        PointerNetwork.of(new OnnxBackend(graph, weights), config)
            .encode(new GraphInputs(graph, Set.of()));
    encoded.memory().forEach(graph::output);
    encoded.state().forEach(graph::output);
    memory = Set.copyOf(encoded.memory().keySet());
    state = Set.copyOf(encoded.state().keySet());
    encoder = new Session(graph, THREADS);
  }

  Session encoder() {
    return encoder;
  }

  /** The names of the encoder's outputs that every step reads. */
  Set<String> memory() {
    return memory;
  }

  /** The names of those that each step reads and puts out anew, prefixed with {@link #NEXT}. */
  Set<String> state() {
    return state;
  }

  /** Most users need only one of the two kinds of step, so each is built at its first use. */
  Session step(boolean generates) {
    return steps.computeIfAbsent(generates, kind -> Session.ofSmallGraph(stepGraph(kind)));
  }

  private Graph stepGraph(boolean generates) {
    Graph graph = new Graph();
    OnnxBackend backend = new OnnxBackend(graph, weights);
    Inputs inputs = new GraphInputs(graph, state);
    Decoded decoded = PointerNetwork.of(backend, config).decode(inputs);
    decoded.state().forEach((name, value) -> graph.output(NEXT + name, value));

    Tensor local;
    if (generates) {
      Tensor vocabulary = decoded.logits().all().softmax();
      Best best = backend.best(vocabulary, inputs.indices(BEST_COUNT));
      graph.output(BEST_IDS, best.indices());
      graph.output(BEST_SCORES, decoded.logProbability(best.values(), best.values().filled(0)));
      local = vocabulary.permute(2, 0, 1).rows(inputs.indices(LOCAL_IDS)).permute(1, 2, 0);
    } else {
      // No other token can be written, so the vocabulary's share is divided among these.
      local = decoded.logits().among(inputs.indices(LOCAL_IDS)).softmax();
    }
    Tensor generated = local.times(inputs.floats(LOCAL_KNOWN));
    Tensor copied =
        backend.addInto(generated.filled(0), inputs.indices(LOCAL_SLOTS), decoded.attention());
    graph.output(LOCAL_SCORES, decoded.logProbability(generated, copied));
    graph.output(ATTENTION, decoded.attention());
    graph.output(OVERLAP, decoded.overlap());
    graph.output(BETA, decoded.beta());
    graph.output(SENTENCE_SCORES, decoded.sentenceScores());
    return graph;
  }

  @Override
  public void close() {
    encoder.close();
    steps.values().forEach(Session::close);
  }

  /** Declares each input when it is first read, and reorders state by the beams' parents. */
  private record GraphInputs(Graph graph, Set<String> state, Map<String, Tensor> declared)
      implements Inputs {
    GraphInputs(Graph graph, Set<String> state) {
      this(graph, state, new HashMap<>());
    }

    @Override
    public Tensor floats(String name) {
      Tensor parents = indices(PARENTS);
      return declared.computeIfAbsent(
          name, n -> state.contains(n) ? graph.floatInput(n).rows(parents) : graph.floatInput(n));
    }

    @Override
    public Tensor indices(String name) {
      return declared.computeIfAbsent(name, graph::indexInput);
    }
  }
}
