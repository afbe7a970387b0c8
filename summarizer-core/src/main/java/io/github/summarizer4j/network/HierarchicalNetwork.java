package io.github.summarizer4j.network;

import io.github.summarizer4j.network.CoverageAttention.Attended;
import io.github.summarizer4j.network.HierarchicalEncoder.States;
import io.github.summarizer4j.tensor.Backend;
import io.github.summarizer4j.tensor.Backend.LstmRun;
import io.github.summarizer4j.tensor.Backend.LstmWeights;
import io.github.summarizer4j.tensor.Linear;
import io.github.summarizer4j.tensor.Parameter;
import io.github.summarizer4j.tensor.Parameter.Initializer;
import io.github.summarizer4j.tensor.Tensor;
import java.util.LinkedHashMap;
import java.util.Map;

/** Siragusa's hierarchical pointer-generator, with salience and copy matches added. */
final class HierarchicalNetwork implements PointerNetwork {
  private static final String WORDS = "memory.words";
  private static final String MEMBERSHIP = "memory.membership";
  private static final String PADDING = "memory.padding";
  private static final String SENTENCE_COUNT = "memory.sentence_count";
  private static final String HIDDEN = "state.hidden";
  private static final String CELL = "state.cell";

  // The decoder's state predicts eight weights: four for the copy matches, then these.
  private static final int MOMENTUM = 4;
  private static final int RANK = 5;
  private static final int SALIENCE = 6;
  private static final int OFFSET = 7;
  private static final float[] FIRST_MIX = {2, 2, 1, -1, 1, 1, 1, 0};

  /** Speeds the learning of weights whose inputs are probabilities, which are mostly small. */
  private static final float GAIN = 3;

  private final Backend backend;
  private final float dropout;
  private final TiedEmbedding embedding;
  private final HierarchicalEncoder encoder;
  private final Salience salience;
  private final LstmWeights decoder;
  private final CoverageAttention attention;
  private final Linear mix;
  private final Linear output;
  private final Linear gate;
  private final Linear matchGate;

  HierarchicalNetwork(Backend backend, NetworkConfig config) {
    this.backend = backend;
    int hidden = config.hidden();
    dropout = config.dropout();
    embedding = new TiedEmbedding(backend, config);
    encoder = new HierarchicalEncoder(backend, config);
    salience = new Salience(backend, config);
    decoder = Lstms.oneWay(backend, "decoder", config.embedding(), hidden);
    attention = new CoverageAttention(backend, config);
    Initializer small = Initializer.uniform(0.1 / Math.sqrt(hidden));
    mix =
        new Linear(
            backend,
            backend.parameter(Parameter.of("mix.weight", small, FIRST_MIX.length, hidden)),
            backend.parameter(
                Parameter.of("mix.bias", Initializer.values(FIRST_MIX), FIRST_MIX.length)));
    output = Linear.of(backend, "output", 2 * hidden, config.embedding());
    gate = Linear.of(backend, "gate", config.embedding() + 2 * hidden, 1);
    matchGate = Linear.of(backend, "match_gate", CopyMatches.SIZE, 1);
  }

  @Override
  public Encoded encode(Inputs inputs) {
    Tensor embedded = backend.dropout(embedding.embed(inputs.indices(SourceFeed.IDS)), dropout);
    States states = encoder.encode(embedded, inputs);
    Tensor positions = inputs.indices(SourceFeed.POSITIONS);
    Tensor sentenceMask = inputs.floats(SourceFeed.SENTENCE_MASK);
    Tensor wordMask = inputs.floats(SourceFeed.WORD_MASK).unsqueeze(1);
    Tensor membership = positions.unsqueeze(1).equalTo(inputs.indices(SourceFeed.OWNERS));

    Map<String, Tensor> memory = new LinkedHashMap<>();
    memory.put(WORDS, states.words());
    memory.put(MEMBERSHIP, membership);
    memory.put(PADDING, wordMask.oneMinus().times(-1e9f));
    memory.put(SENTENCE_COUNT, sentenceMask.sum(1).unsqueeze(2));
    attention.remember(states.words(), memory);
    salience.remember(states, membership, inputs, memory);
    SentenceGraph.remember(states.sentences(), sentenceMask, positions, memory);

    Tensor zeros = wordMask.filled(0);
    return new Encoded(memory, state(states.document(), states.document(), zeros, zeros, zeros));
  }

  @Override
  public Decoded decode(Inputs inputs) {
    Tensor embedded = backend.dropout(embedding.embed(inputs.indices(TargetFeed.IDS)), dropout);
    // The LSTM reads no context, so states and PageRank come for all positions at once.
    LstmRun run = backend.lstm(embedded, decoder, inputs.floats(HIDDEN), inputs.floats(CELL));
    Tensor weights = mix.apply(run.states());
    Tensor sentenceLogits = sentenceLogits(run.states(), weights, inputs);
    CopyMatches matches = CopyMatches.of(inputs);
    Attended attended =
        attention.attend(
            run.states(),
            attentionBias(sentenceLogits, matches, weights, inputs),
            column(weights, MOMENTUM).times(GAIN),
            inputs);
    // Equations 5.7 and 5.8.
    Tensor seen = attended.weights().matmul(inputs.floats(WORDS)).concat(2, run.states());
    return new Decoded(
        embedding.logits(output.apply(backend.dropout(seen, dropout))),
        attended.weights(),
        beta(embedded.concat(2, seen), attended.weights(), matches),
        attended.overlap(),
        sentenceLogits.sigmoid(),
        state(run.hidden(), run.cell(), attended.coverage(), attended.last(), matches.written()));
  }

  /** Equation 5.17, scaled: ranks sum to 1, so their plain sigmoid would hardly select. */
  private static Tensor sentenceLogits(Tensor states, Tensor weights, Inputs inputs) {
    Tensor rank = SentenceGraph.pageRank(states, inputs).times(inputs.floats(SENTENCE_COUNT));
    return rank.plus(-1)
        .times(column(weights, RANK))
        .plus(inputs.floats(Salience.SENTENCES).times(column(weights, SALIENCE)))
        .plus(column(weights, OFFSET));
  }

  /** Adding log b before the softmax is the product and renormalization of equation 5.6. */
  private static Tensor attentionBias(
      Tensor sentenceLogits, CopyMatches matches, Tensor weights, Inputs inputs) {
    Tensor matchWeights = weights.slice(2, 0, CopyMatches.SIZE).unsqueeze(2);
    return sentenceLogits
        .logSigmoid()
        .matmul(inputs.floats(MEMBERSHIP))
        .plus(matchWeights.matmul(matches.features()).squeeze(2))
        .plus(inputs.floats(PADDING));
  }

  /** The gate of equation 5.9, which also sees whether attention rests on a match. */
  private Tensor beta(Tensor seen, Tensor attention, CopyMatches matches) {
    Tensor matched = matches.features().matmul(attention.unsqueeze(3)).squeeze(3);
    return gate.apply(seen).plus(matchGate.apply(matched).times(GAIN)).sigmoid();
  }

  private static Tensor column(Tensor weights, int index) {
    return weights.slice(2, index, index + 1);
  }

  private static Map<String, Tensor> state(
      Tensor hidden, Tensor cell, Tensor coverage, Tensor attention, Tensor written) {
    return Map.of(
        HIDDEN,
        hidden,
        CELL,
        cell,
        CoverageAttention.COVERAGE,
        coverage,
        CoverageAttention.PREVIOUS,
        attention,
        CopyMatches.WRITTEN,
        written);
  }
}
