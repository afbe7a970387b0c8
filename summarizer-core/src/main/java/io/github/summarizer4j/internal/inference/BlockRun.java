package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.models.Encoder;
import io.github.summarizer4j.internal.onnx.Bindings;
import io.github.summarizer4j.internal.writing.Source;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one document's block of positions into the step graph, and their results out of it. */
final class BlockRun {
  private final TransformerGraphs graphs;
  private final Bindings bindings;
  private final DecoderState state;
  private final Source source;
  private final Shortlist.Columns columns;
  private final boolean keepsAttention;
  private @Nullable Bound bound;

  /** A block, and the memory that its results land in. */
  private record Bound(List<Position> block, int wanted, LongBuffer columns, FloatBuffer scores) {}

  BlockRun(
      TransformerGraphs graphs,
      Bindings bindings,
      DecoderState state,
      Source source,
      Shortlist.Columns columns,
      boolean keepsAttention) {
    this.graphs = graphs;
    this.bindings = bindings;
    this.state = state;
    this.source = source;
    this.columns = columns;
    this.keepsAttention = keepsAttention;
  }

  /** How many tokens can follow a position at all. */
  int choices() {
    return columns.size();
  }

  Bindings bindings() {
    return bindings;
  }

  /**
   * Asks for the {@code wanted} likeliest tokens after each position: see {@link
   * DecoderState#prepare}.
   */
  void bind(List<Position> block, List<Position> live, int wanted) {
    state.prepare(block, live);
    bound = pin(block, wanted);
  }

  /** Binds part of a prompt, which only fills the cache. */
  void bindPrompt(List<Position> part) {
    state.prepare(part, part.subList(0, 1));
    bindings.indices(TransformerGraphs.SCORED_ROWS, new long[1], 1);
    pin(part.subList(0, 1), 1);
  }

  /** Fills in the positions of the block that has just run, if one has. */
  void collect() {
    for (int row = 0; bound != null && row < bound.block().size(); row++) {
      Position position = bound.block().get(row);
      int wanted = bound.wanted();
      position.nextScores = new float[wanted];
      position.nextTokens = new int[wanted];
      bound.scores().get(row * wanted, position.nextScores);
      for (int rank = 0; rank < wanted; rank++) {
        position.nextTokens[rank] = columns.token((int) bound.columns().get(row * wanted + rank));
      }
      if (graphs.keepsLogits()) {
        position.logNormalizer = normalizers(bound.block()).get(row);
      }
      if (keepsAttention) {
        position.attention = overText(attention(bound.block()), row);
      }
    }
    bound = null;
  }

  private Bound pin(List<Position> scored, int wanted) {
    bindings.indices(TransformerGraphs.WANTED, new long[] {wanted}, 1);
    if (graphs.family() instanceof Encoder) {
      attention(scored);
    }
    if (graphs.keepsLogits()) {
      normalizers(scored);
    }
    return new Bound(
        scored,
        wanted,
        bindings.pinIndices(TransformerGraphs.BEST_COLUMNS, 1, scored.size(), wanted),
        bindings.pinFloats(TransformerGraphs.BEST_SCORES, 1, scored.size(), wanted));
  }

  // Each of these pins an output before a run, and finds the same memory after it.

  private FloatBuffer attention(List<Position> scored) {
    return bindings.pinFloats(TransformerGraphs.ATTENTION, scored.size(), source.ids().length);
  }

  private FloatBuffer normalizers(List<Position> scored) {
    return bindings.pinFloats(TransformerGraphs.NORMALIZERS, 1, scored.size(), 1);
  }

  /** Heads with nothing to find rest on the special tokens, so those are left out. */
  private float[] overText(FloatBuffer attention, int row) {
    float[] weights = new float[source.tokens().size()];
    attention.get(row * source.ids().length + source.firstTextToken(), weights);
    float total = Float.MIN_NORMAL;
    for (float weight : weights) {
      total += weight;
    }
    for (int i = 0; i < weights.length; i++) {
      weights[i] /= total;
    }
    return weights;
  }
}
