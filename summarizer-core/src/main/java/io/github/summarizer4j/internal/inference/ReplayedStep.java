package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.layers.Attention;
import io.github.summarizer4j.internal.layers.Context;
import io.github.summarizer4j.internal.layers.Stack;
import io.github.summarizer4j.internal.models.TokenBatch;
import io.github.summarizer4j.internal.onnx.Graph;
import io.github.summarizer4j.internal.onnx.MappedBackend;
import io.github.summarizer4j.internal.tensor.Heads;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.tensor.Tensor;
import org.jspecify.annotations.Nullable;

/**
 * A step on a GPU, fed by {@link TreeReplay}. From Java, every input and output crosses the bus in
 * every run, and BART's caches would be 50 MB. So this keeps none: from the encoder's states and
 * the tokens of the tree of hypotheses, it computes all keys and values again.
 */
final class ReplayedStep implements DocumentStep, Context {
  static final String SOURCE = "source";

  /** [1, T] the tree's tokens, each before its descendants, which follow it without a gap. */
  static final String TOKENS = "tokens";

  /** [T] the numbers from 0, and the number of each row's last descendant, or else its own. */
  static final String ROWS = "rows";

  static final String LAST_DESCENDANTS = "last descendants";

  private final Graph graph;
  private final MappedBackend backend;
  private final Parameter table;
  private final String prefix;
  private final int lastLayer;
  private final Tensor source;
  private final @Nullable Tensor bias;

  ReplayedStep(Graph graph, MappedBackend backend, Stack decoder, Parameter table, String prefix) {
    this.graph = graph;
    this.backend = backend;
    this.table = table;
    this.prefix = prefix;
    lastLayer = decoder.blocks().size() - 1;
    source = backend.receive(prefix + SOURCE);
    bias = decoder.bias(mask(), Stack.offsets(positions()));
  }

  @Override
  public Tensor words() {
    return backend.embed(table, graph.indices(prefix + TOKENS));
  }

  @Override
  public Tensor positions() {
    return graph.indices(prefix + TransformerGraphs.POSITIONS);
  }

  @Override
  public Tensor attendToSelf(
      int layer, Attention attention, Tensor queries, Attention.KeysAndValues own) {
    return attention.attend(backend, queries, own, bias);
  }

  @Override
  public Tensor attendToSource(int layer, Attention attention, Tensor queries) {
    Attention.KeysAndValues memory = attention.project(source);
    Heads heads = attention.heads();
    if (layer == lastLayer) {
      Tensor weights = heads.weights(wanted(queries), heads.split(memory.keys()), null);
      graph.output(prefix + TransformerGraphs.ATTENTION, weights.sum(1).squeeze(1).squeeze(0));
    }
    return attention.attend(backend, queries, memory, null);
  }

  @Override
  public Tensor wanted(Tensor states) {
    return backend.take(states, 1, graph.indices(prefix + TransformerGraphs.SCORED_ROWS));
  }

  /** [1, 1, T, T]. Row i sees column j if j ≤ i ≤ the last descendant of j. */
  private Tensor mask() {
    Tensor columns = graph.floats(prefix + ROWS);
    Tensor rows = columns.unsqueeze(1);
    Tensor later = columns.minus(rows).relu();
    Tensor outside = rows.minus(graph.floats(prefix + LAST_DESCENDANTS)).relu();
    return later.plus(outside).clamp(0, 1).times(TokenBatch.HIDDEN).unsqueeze(0).unsqueeze(0);
  }
}
