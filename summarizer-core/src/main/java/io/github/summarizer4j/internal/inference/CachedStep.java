package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.onnx.Graph;
import io.github.summarizer4j.internal.onnx.MappedBackend;
import io.github.summarizer4j.internal.tensor.Tensor;

/** A document's step on the CPU, fed by {@link TreeCache}. */
record CachedStep(Graph graph, MappedBackend backend, String prefix, boolean appends)
    implements DocumentStep {
  @Override
  public Tensor words() {
    return graph.floats(prefix + TransformerGraphs.WORDS);
  }

  @Override
  public Tensor positions() {
    return graph.indices(prefix + TransformerGraphs.POSITIONS);
  }

  @Override
  public Tensor wanted(Tensor states) {
    return appends
        ? backend.take(states, 1, graph.indices(prefix + TransformerGraphs.SCORED_ROWS))
        : states;
  }
}
