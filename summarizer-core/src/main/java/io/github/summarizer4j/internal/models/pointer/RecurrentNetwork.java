package io.github.summarizer4j.internal.models.pointer;

import io.github.summarizer4j.internal.layers.Lstms;
import io.github.summarizer4j.internal.models.pointer.CopyHints.Hinted;
import io.github.summarizer4j.internal.models.pointer.Parts.Architecture;
import io.github.summarizer4j.internal.models.pointer.Pointer.Choice;
import io.github.summarizer4j.internal.models.pointer.RecurrentEncoder.States;
import io.github.summarizer4j.internal.tensor.Backend;
import io.github.summarizer4j.internal.tensor.Backend.LstmRun;
import io.github.summarizer4j.internal.tensor.Backend.LstmWeights;
import io.github.summarizer4j.internal.tensor.Elementwise;
import io.github.summarizer4j.internal.tensor.Inputs;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A pointer-generator of LSTMs: Sanjabi's flat one, Siragusa's hierarchical ones with a sentence
 * scorer, and the news model, which adds copy hints.
 */
final class RecurrentNetwork implements PointerNetwork {
  private static final String HIDDEN = "state.hidden";
  private static final String CELL = "state.cell";

  private final Backend backend;
  private final float dropout;
  private final TiedEmbedding embedding;
  private final RecurrentEncoder encoder;
  private final @Nullable SentenceScorer scorer;
  private final LstmWeights decoder;
  private final AdditiveAttention attention;
  private final Pointer pointer;
  private final @Nullable CopyHints hints;

  RecurrentNetwork(Backend backend, NetworkConfig config) {
    this.backend = backend;
    dropout = config.dropout();
    embedding = new TiedEmbedding(backend, config);
    boolean flat = config.parts().architecture() == Architecture.FLAT;
    encoder = flat ? new FlatEncoder(backend, config) : new HierarchicalEncoder(backend, config);
    scorer = flat ? null : SentenceScorer.of(backend, config);
    decoder = Lstms.oneWay(backend, "decoder", config.embedding(), config.hidden());
    attention = new AdditiveAttention(backend, config);
    pointer = new Pointer(backend, config, embedding);
    hints = config.parts().hasAdditions() ? new CopyHints(backend, config) : null;
  }

  @Override
  public Encoded encode(Inputs inputs) {
    States states = encoder.encode(embed(inputs.indices(SourceFeed.IDS)), inputs);
    Encoded encoded =
        new Encoded(
            SourceMemory.of(states.words(), inputs), state(states.document(), states.document()));
    attention.remember(states.words(), inputs, encoded);
    if (scorer != null) {
      scorer.remember(states, inputs, encoded.memory());
    }
    if (hints != null) {
      encoded.state().put(CopyMatches.WRITTEN, SourceMemory.zeros(inputs));
    }
    return encoded;
  }

  @Override
  public Decoded decode(Inputs inputs) {
    Tensor embedded = embed(inputs.indices(TargetFeed.IDS));
    // The LSTM reads no context, so states and PageRank come for all positions at once.
    LstmRun run = backend.lstm(embedded, decoder, inputs.floats(HIDDEN), inputs.floats(CELL));
    Map<String, Tensor> state = state(run.hidden(), run.cell());
    Tensor logScores = scorer == null ? null : scorer.logScores(run.states(), inputs);
    Tensor bias = bias(logScores, inputs);
    Hinted hinted = hints == null ? null : hints.attend(attention, run.states(), bias, inputs);
    Attended attended =
        hinted == null ? attention.attend(run.states(), bias, null, inputs) : hinted.attended();
    Choice choice = pointer.choose(embedded, run.states(), attended, inputs);
    if (hinted != null) {
      choice = choice.withGateBias(hinted.gateBias());
      state.put(CopyMatches.WRITTEN, hinted.written());
    }
    Tensor scores =
        logScores == null
            ? SourceMemory.bySentence(attended.weights(), inputs)
            : logScores.apply(Elementwise.EXP);
    return choice.decoded(attended, scores, state);
  }

  /** Only the LSTM runs. Each step is taken to have attended to the token that it copied. */
  @Override
  public Map<String, Tensor> skim(Inputs inputs) {
    Tensor embedded = embed(inputs.indices(TargetFeed.IDS).slice(1, 0, -1));
    LstmRun run = backend.lstm(embedded, decoder, inputs.floats(HIDDEN), inputs.floats(CELL));
    Map<String, Tensor> state = state(run.hidden(), run.cell());
    Tensor places = CopyMatches.justWritten(inputs);
    Tensor copied = places.sliceFrom(1, 1);
    Tensor weights = copied.dividedBy(copied.sum(2).plus(1e-9f));
    state.put(Attended.COVERAGE, inputs.floats(Attended.COVERAGE).plus(weights.sum(1)));
    state.put(AdditiveAttention.PREVIOUS, weights.sliceFrom(1, -1));
    state.put(
        CopyMatches.WRITTEN, places.sum(1).plus(inputs.floats(CopyMatches.WRITTEN)).clamp(0, 1));
    return state;
  }

  private Tensor embed(Tensor ids) {
    return backend.dropout(embedding.embed(ids), dropout);
  }

  /** Adding log b before the softmax is the product and renormalization of equation 5.6. */
  private static Tensor bias(@Nullable Tensor logScores, Inputs inputs) {
    Tensor padding = inputs.floats(SourceMemory.PADDING);
    return logScores == null
        ? padding
        : inputs.reusable(logScores.matmul(inputs.floats(SourceMemory.MEMBERSHIP)).plus(padding));
  }

  private static Map<String, Tensor> state(Tensor hidden, Tensor cell) {
    Map<String, Tensor> state = new LinkedHashMap<>();
    state.put(HIDDEN, hidden);
    state.put(CELL, cell);
    return state;
  }
}
