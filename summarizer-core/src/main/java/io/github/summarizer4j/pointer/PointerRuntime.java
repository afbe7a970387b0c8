package io.github.summarizer4j.pointer;

import io.github.summarizer4j.network.NetworkConfig;
import io.github.summarizer4j.network.SourceFeed;
import io.github.summarizer4j.network.SourceIds;
import io.github.summarizer4j.onnx.Workspace;
import io.github.summarizer4j.weights.Weights;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Function;

/** A pointer network on ONNX Runtime, from token ids to a step decoder. Thread-safe. */
public final class PointerRuntime implements AutoCloseable {
  private final NetworkConfig config;
  private final SourceFeed feed;
  private final PointerGraphs graphs;
  private final Deque<Workspace> idle = new ConcurrentLinkedDeque<>();

  public PointerRuntime(NetworkConfig config, Weights weights) {
    this.config = config;
    feed = new SourceFeed(config, weights.get(SourceFeed.idf(config)).floats());
    graphs = new PointerGraphs(config, weights);
  }

  /** Builds a step graph ahead of its first use, which also checks the decoder's weights. */
  void prepare(boolean generates) {
    try {
      graphs.step(generates);
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /**
   * Encodes a source and lends its decoder to {@code work}.
   *
   * @param generates whether the decoder offers tokens that the source lacks
   */
  public <T> T decode(SourceIds source, boolean generates, Function<PointerDecoder, T> work) {
    Workspace workspace = Objects.requireNonNullElseGet(idle.pollFirst(), Workspace::new);
    try (PointerDecoder decoder =
        new PointerDecoder(graphs, config, feed, workspace, source, generates)) {
      return work.apply(decoder);
    } finally {
      workspace.release();
      idle.addFirst(workspace);
    }
  }

  @Override
  public void close() {
    graphs.close();
  }
}
