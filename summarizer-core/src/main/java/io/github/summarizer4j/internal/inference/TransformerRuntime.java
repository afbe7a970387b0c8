package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.decoding.StepDecoder;
import io.github.summarizer4j.internal.onnx.Processor;
import io.github.summarizer4j.internal.onnx.Termination;
import io.github.summarizer4j.internal.weights.Weights;
import io.github.summarizer4j.internal.writing.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Transformer on ONNX Runtime. It owns the sessions and tables; a subclass reads the source. */
public abstract sealed class TransformerRuntime implements Network
    permits EncoderDecoderRuntime, LanguageModelRuntime {
  final TransformerGraphs graphs;
  final Drafts drafts;
  final Tables tables;
  final Sessions sessions;
  final CacheMemory.Maker caches;
  private final Batching batching;

  TransformerRuntime(
      TransformerGraphs graphs,
      Weights weights,
      Processor processor,
      Batching batching,
      Drafts drafts) {
    this.graphs = graphs;
    this.batching = batching;
    this.drafts = drafts;
    tables = Tables.open(graphs.family(), weights);
    caches = new CacheMemory.Maker(graphs);
    try {
      sessions = new Sessions(graphs, processor, batching, () -> read(Sessions.PADDING, null));
    } catch (RuntimeException e) {
      try (tables;
          caches) {
        throw e;
      }
    }
  }

  /** Padding serves many calls, so none of them may terminate it. */
  abstract Encoding read(Source source, @Nullable Termination termination);

  @Override
  public final Encoding encode(Source source, Termination termination) {
    sessions.expectDocument();
    return read(source, termination);
  }

  @Override
  public final void step(List<StepDecoder> batch) {
    sessions.step(batch);
  }

  @Override
  public final Batching batching() {
    return batching;
  }

  @Override
  public void close() {
    try (tables;
        caches) {
      sessions.close();
    }
  }
}
