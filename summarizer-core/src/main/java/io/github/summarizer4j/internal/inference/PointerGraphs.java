package io.github.summarizer4j.internal.inference;

import static java.util.Objects.requireNonNull;

import io.github.summarizer4j.internal.models.pointer.ByWord;
import io.github.summarizer4j.internal.models.pointer.NetworkConfig;
import io.github.summarizer4j.internal.models.pointer.PointerNetwork;
import io.github.summarizer4j.internal.models.pointer.PointerNetwork.Decoded;
import io.github.summarizer4j.internal.models.pointer.PointerNetwork.Encoded;
import io.github.summarizer4j.internal.onnx.Graph;
import io.github.summarizer4j.internal.onnx.OnnxBackend;
import io.github.summarizer4j.internal.onnx.OnnxBackend.Best;
import io.github.summarizer4j.internal.tensor.Inputs;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Builds a pointer network's graphs: the encoder, run once for a document, and one step of the
 * decoder for all beams. D is the size of the document's {@link LocalVocabulary}.
 */
final class PointerGraphs {
  /** Prefixes an output that takes the place of an input in later runs. */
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

  /** [M] the positions of the words that stay in view. */
  static final String IN_VIEW = "in_view";

  static final String ATTENTION = "attention";

  static final String BETA = "beta";
  static final String SENTENCE_SCORES = "sentence_scores";

  private static final String SENTENCE_BIAS = "state.sentence_bias";

  /** The graphs of the decoder. */
  enum Kind {
    /** Runs before the first step of a search that copies only some sentences. */
    NARROW,
    /** Scores the whole vocabulary. */
    GENERATE,
    /** Scores the document's own tokens. */
    COPY,
    /** The same, with the sentence scores of the step before: a third of the work is theirs. */
    COPY_ON,
    /** Brings the state up to date after steps that search skipped. */
    SKIM
  }

  private final NetworkConfig config;
  private final Function<Graph, OnnxBackend> backends;
  private final Graph encoder = new Graph();
  private final Set<String> memory;
  private final Set<String> state;

  PointerGraphs(NetworkConfig config, Function<Graph, OnnxBackend> backends) {
    this.config = config;
    this.backends = backends;
    Encoded encoded = PointerNetwork.of(backends.apply(encoder), config).encode(encoder);
    encoded.memory().forEach(encoder::output);
    encoded.state().forEach(encoder::output);
    memory = Set.copyOf(encoded.memory().keySet());
    state = Set.copyOf(encoded.state().keySet());
  }

  /** Puts out the memory, which every step reads, and the first state. */
  Graph encoder() {
    return encoder;
  }

  Graph graph(Kind kind) {
    return switch (kind) {
      case NARROW -> narrowing();
      case SKIM -> skimming();
      case GENERATE, COPY, COPY_ON -> step(kind);
    };
  }

  private Graph skimming() {
    Graph graph = new Graph();
    StepInputs inputs = new StepInputs(graph, state, /* keepsBias= */ true, new HashMap<>());
    Map<String, Tensor> next = PointerNetwork.of(backends.apply(graph), config).skim(inputs);
    state.forEach(name -> graph.output(NEXT + name, requireNonNull(next.get(name))));
    graph.output(NEXT + SENTENCE_BIAS, inputs.keptBias());
    return graph;
  }

  /** Cuts the memory and the first state down to the words in view. */
  private Graph narrowing() {
    Graph graph = new Graph();
    OnnxBackend backend = backends.apply(graph);
    ByWord.cut(
            graph,
            name -> memory.contains(name) || state.contains(name),
            (tensor, axis) -> backend.take(tensor, axis, graph.indices(IN_VIEW)))
        .forEach((name, value) -> graph.output(NEXT + name, value));
    return graph;
  }

  private Graph step(Kind kind) {
    Graph graph = new Graph();
    OnnxBackend backend = backends.apply(graph);
    Inputs inputs = new StepInputs(graph, state, kind == Kind.COPY_ON, new HashMap<>());
    Decoded decoded = PointerNetwork.of(backend, config).decode(inputs);
    decoded.state().forEach((name, value) -> graph.output(NEXT + name, value));
    Tensor local;
    if (kind == Kind.GENERATE) {
      Tensor vocabulary = decoded.logits().all().softmax();
      Best best = backend.best(vocabulary, inputs.indices(BEST_COUNT));
      graph.output(BEST_IDS, best.indices());
      graph.output(BEST_SCORES, decoded.logProbability(best.values(), best.values().filled(0)));
      local = backend.take(vocabulary, 2, inputs.indices(LOCAL_IDS));
    } else {
      // No other token can be written, so the vocabulary's share is divided among these.
      local = decoded.logits().among(inputs.indices(LOCAL_IDS)).softmax();
    }
    Tensor generated = local.times(inputs.floats(LOCAL_KNOWN));
    Tensor copied =
        backend.addInto(generated.filled(0), inputs.indices(LOCAL_SLOTS), decoded.attention());
    graph.output(LOCAL_SCORES, decoded.logProbability(generated, copied));
    graph.output(ATTENTION, decoded.attention());
    if (kind != Kind.COPY_ON) {
      graph.output(BETA, decoded.beta());
      graph.output(SENTENCE_SCORES, decoded.sentenceScores());
    }
    return graph;
  }

  /** Reorders the state by the beams' parents. */
  private record StepInputs(
      Graph graph, Set<String> state, boolean keepsBias, Map<String, Tensor> reordered)
      implements Inputs {
    @Override
    public Tensor floats(String name) {
      Tensor input = graph.floats(name);
      return state.contains(name)
          ? reordered.computeIfAbsent(name, it -> input.rows(indices(PARENTS)))
          : input;
    }

    @Override
    public Tensor indices(String name) {
      return graph.indices(name);
    }

    @Override
    public Tensor reusable(Tensor fresh) {
      Tensor bias = keepsBias ? keptBias() : fresh;
      graph.output(NEXT + SENTENCE_BIAS, bias);
      return bias;
    }

    Tensor keptBias() {
      return graph.floats(SENTENCE_BIAS).rows(indices(PARENTS));
    }
  }
}
