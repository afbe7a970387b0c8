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

/**
 * A pointer network as two graphs, built once: the encoder, run once for a document, and one step
 * of the decoder for all beams. D is the size of the document's {@link LocalVocabulary}.
 *
 * @param memory the names of the encoder's outputs that every step reads
 * @param state the names of those that each step reads and puts out anew, prefixed with {@link
 *     #NEXT}
 */
record PointerGraphs(Session encoder, Session step, Set<String> memory, Set<String> state)
    implements AutoCloseable {
  static final String NEXT = "next.";

  /** [B] the row of the previous state that each beam continues. */
  static final String PARENTS = "parents";

  /** [B, 1, D] the local vocabulary's ids. */
  static final String LOCAL_IDS = "local.ids";

  /** [D] 0 for a token that can only be copied, and otherwise 1. */
  static final String LOCAL_KNOWN = "local.known";

  /** [B, 1, M] where each source token stands in the local vocabulary. */
  static final String LOCAL_SLOTS = "local.slots";

  /** [1] how many of the likeliest generated tokens to put out; may be 0. */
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

  static PointerGraphs build(NetworkConfig config, Weights weights) {
    Graph encoder = new Graph();
    Encoded encoded =
        PointerNetwork.of(new OnnxBackend(encoder, weights), config)
            .encode(new GraphInputs(encoder, Set.of()));
    encoded.memory().forEach(encoder::output);
    encoded.state().forEach(encoder::output);
    Set<String> state = Set.copyOf(encoded.state().keySet());
    Graph step = stepGraph(config, weights, state);
    return new PointerGraphs(
        new Session(encoder, THREADS),
        new Session(step, THREADS),
        Set.copyOf(encoded.memory().keySet()),
        state);
  }

  private static Graph stepGraph(NetworkConfig config, Weights weights, Set<String> state) {
    Graph graph = new Graph();
    OnnxBackend backend = new OnnxBackend(graph, weights);
    Inputs inputs = new GraphInputs(graph, state);
    Decoded decoded = PointerNetwork.of(backend, config).decode(inputs);
    decoded.state().forEach((name, value) -> graph.output(NEXT + name, value));

    Tensor vocabulary = decoded.logits().softmax();
    Tensor generated = vocabulary.pick(inputs.indices(LOCAL_IDS)).times(inputs.floats(LOCAL_KNOWN));
    Tensor copied =
        backend.addInto(generated.filled(0), inputs.indices(LOCAL_SLOTS), decoded.attention());
    Best best = backend.best(vocabulary, inputs.indices(BEST_COUNT));
    graph.output(LOCAL_SCORES, decoded.logProbability(generated, copied));
    graph.output(BEST_IDS, best.indices());
    graph.output(BEST_SCORES, decoded.logProbability(best.values(), best.values().filled(0)));
    graph.output(ATTENTION, decoded.attention());
    graph.output(OVERLAP, decoded.overlap());
    graph.output(BETA, decoded.beta());
    graph.output(SENTENCE_SCORES, decoded.sentenceScores());
    return graph;
  }

  @Override
  public void close() {
    encoder.close();
    step.close();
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
