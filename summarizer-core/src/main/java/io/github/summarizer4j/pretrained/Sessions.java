package io.github.summarizer4j.pretrained;

import ai.onnxruntime.OnnxTensor;
import io.github.summarizer4j.onnx.Session;
import io.github.summarizer4j.weights.Weights;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A network's two graphs, loaded. A lone document is spread over all threads. Many documents do
 * better with a thread each, which takes a second copy of the weights, since a session's threads
 * are fixed; so only a small network runs that way, and its copy is loaded when first needed.
 */
final class Sessions implements AutoCloseable {
  private record Pair(Session encoder, Session step) implements AutoCloseable {
    static Pair load(Graphs graphs, int threads) {
      Session encoder = new Session(graphs.encoder(), threads);
      try {
        return new Pair(encoder, new Session(graphs.step(), threads));
      } catch (RuntimeException e) {
        encoder.close();
        throw e;
      }
    }

    @Override
    public void close() {
      try (encoder) {
        step.close();
      }
    }
  }

  private static final long SMALL_NETWORK_WEIGHTS = 128_000_000;

  private final Graphs graphs;
  private final Tables tables;
  private final int parallelism;
  private final Pair wide;
  private final Lock wideTurn = new ReentrantLock(/* fair= */ true);
  private final AtomicInteger documents = new AtomicInteger();
  private @Nullable Pair narrow;

  Sessions(Graphs graphs, Weights weights, int threads) {
    this.graphs = graphs;
    this.parallelism = weights.count() <= SMALL_NETWORK_WEIGHTS ? threads : 1;
    this.tables = Tables.open(graphs.network(), weights);
    try {
      this.wide = Pair.load(graphs, threads);
    } catch (RuntimeException e) {
      tables.close();
      throw e;
    }
  }

  Tables tables() {
    return tables;
  }

  Architecture.Sizes sizes() {
    return graphs.network().sizes();
  }

  int parallelism() {
    return parallelism;
  }

  void beginDocument() {
    documents.incrementAndGet();
  }

  void endDocument() {
    documents.decrementAndGet();
  }

  Session.Outputs encode(Map<String, OnnxTensor> inputs) {
    return run(pair -> pair.encoder().run(inputs, Map.of()));
  }

  Session.Outputs step(Map<String, OnnxTensor> inputs, Map<String, OnnxTensor> pinned) {
    return run(pair -> pair.step().run(inputs, pinned));
  }

  private Session.Outputs run(Function<Pair, Session.Outputs> work) {
    if (parallelism > 1 && 2 * documents.get() > parallelism) {
      return work.apply(narrow());
    }
    wideTurn.lock();
    try {
      return work.apply(wide);
    } finally {
      wideTurn.unlock();
    }
  }

  private synchronized Pair narrow() {
    if (narrow == null) {
      narrow = Pair.load(graphs, 1);
    }
    return narrow;
  }

  @Override
  public synchronized void close() {
    try (wide;
        tables) {
      if (narrow != null) {
        narrow.close();
      }
    }
  }
}
