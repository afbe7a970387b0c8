package io.github.summarizer4j.internal.inference;

import ai.onnxruntime.OnnxTensor;
import io.github.summarizer4j.internal.decoding.StepDecoder;
import io.github.summarizer4j.internal.models.Encoder;
import io.github.summarizer4j.internal.onnx.Bindings;
import io.github.summarizer4j.internal.onnx.Processor;
import io.github.summarizer4j.internal.onnx.Session;
import io.github.summarizer4j.internal.onnx.Termination;
import io.github.summarizer4j.internal.onnx.Workspace;
import io.github.summarizer4j.internal.writing.Source;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A Transformer's graphs, loaded. A session's threads and batch size are fixed, and each holds a
 * copy of its weights. So those for a lone document load at once, and those for a crowd when one
 * first comes; a large network's then take the place of the others. Thread-safe.
 */
final class Sessions implements AutoCloseable {
  /** The least that can pad a batch. Nobody reads its results. */
  static final Source PADDING = new Source("", new int[1], 1, List.of(), List.of(), new int[0]);

  /** In place of a batch size. */
  private static final int ENCODER = 0;

  /**
   * Loading a large network again costs about what so many documents lose on the wrong sessions.
   */
  private static final int PATIENCE = 4;

  private record Kind(int batchSize, int threads) {}

  private final TransformerGraphs graphs;
  private final Processor processor;
  private final Batching batching;
  private final Supplier<Encoding> paddingEncoder;
  private final Map<Kind, Session> loaded = new ConcurrentHashMap<>();
  private final LoadingThread loader = new LoadingThread();
  private final Lock allThreads = new ReentrantLock(/* fair= */ true);
  private final Workspace.Pool workspaces = new Workspace.Pool();
  private final AtomicInteger documents = new AtomicInteger();
  private final AtomicInteger misfitsInARow = new AtomicInteger();

  /** Runs share it, and a swap of the sessions takes it alone. */
  private final ReadWriteLock swap = new ReentrantReadWriteLock();

  private volatile boolean loadedForCrowd;
  private @Nullable Encoding padding;
  private @Nullable Bindings paddingStep;

  /** Asks {@code paddingEncoder} for an encoding of {@link #PADDING} when it first needs one. */
  Sessions(
      TransformerGraphs graphs,
      Processor processor,
      Batching batching,
      Supplier<Encoding> paddingEncoder) {
    this.graphs = graphs;
    this.processor = processor;
    this.batching = batching;
    this.paddingEncoder = paddingEncoder;
    try {
      if (graphs.family() instanceof Encoder) {
        session(new Kind(ENCODER, batching.threads()));
      }
      session(new Kind(batching.paddedSize(1, /* crowd= */ false), batching.threads()));
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Swaps a large network's sessions once they have not suited several documents in a row. */
  void expectDocument() {
    if (batching.copies() != Batching.Copies.ONE_AT_A_TIME) {
      return;
    }
    boolean crowd = batching.isCrowd(documents.get() + 1);
    if (crowd == loadedForCrowd) {
      misfitsInARow.set(0);
    } else if (misfitsInARow.incrementAndGet() == PATIENCE) {
      swap.writeLock().lock();
      try {
        loaded.values().forEach(Session::close);
      } finally {
        loaded.clear();
        loadedForCrowd = crowd;
        misfitsInARow.set(0);
        swap.writeLock().unlock();
      }
    }
  }

  /** Counts one more document as in work, until its workspace is given to {@link #leave}. */
  Workspace enter() {
    documents.incrementAndGet();
    return workspaces.take();
  }

  void leave(Workspace workspace) {
    documents.decrementAndGet();
    workspaces.giveBack(workspace);
  }

  Session.Outputs encode(Bindings document, @Nullable Termination termination) {
    swap.readLock().lock();
    try {
      Kind kind = new Kind(ENCODER, batching.runThreads(servesCrowd()));
      return run(kind, session -> session.run(document.inputs(), Map.of(), termination));
    } finally {
      swap.readLock().unlock();
    }
  }

  void step(List<StepDecoder> batch) {
    step(batch.stream().map(it -> ((DraftingDecoder) it).run().bindings()).toList(), null);
  }

  /** Fills each document's pinned outputs. Only a run for one call may be terminated. */
  void step(List<Bindings> batch, @Nullable Termination termination) {
    swap.readLock().lock();
    try {
      boolean crowd = servesCrowd();
      Kind kind = new Kind(batching.paddedSize(batch.size(), crowd), batching.runThreads(crowd));
      if (batch.size() <= kind.batchSize()) {
        stepTogether(batch, kind, termination);
      } else {
        batch.forEach(document -> stepTogether(List.of(document), kind, termination));
      }
    } finally {
      swap.readLock().unlock();
    }
  }

  @Override
  public synchronized void close() {
    loader.close();
    if (padding != null) {
      padding.close();
    }
    loaded.values().forEach(Session::close);
  }

  private boolean servesCrowd() {
    return batching.copies() == Batching.Copies.ONE_AT_A_TIME
        ? loadedForCrowd
        : batching.isCrowd(documents.get());
  }

  private void stepTogether(List<Bindings> batch, Kind kind, @Nullable Termination termination) {
    int size = kind.batchSize();
    Map<String, OnnxTensor> inputs = new HashMap<>();
    Map<String, OnnxTensor> pinned = new HashMap<>();
    for (int i = 0; i < size; i++) {
      String prefix = TransformerGraphs.prefix(i);
      Bindings document = i < batch.size() ? batch.get(i) : paddingStep();
      document.inputs().forEach((name, tensor) -> inputs.put(prefix + name, tensor));
      document.pinned().forEach((name, tensor) -> pinned.put(prefix + name, tensor));
    }
    inputs.put(TransformerGraphs.IDLE_ROWS, idleRows(batch.get(0), size - batch.size()));
    run(kind, session -> session.run(inputs, pinned, termination)).close();
  }

  private static OnnxTensor idleRows(Bindings lender, int count) {
    Workspace.Shared<LongBuffer> idle = lender.workspace().indices(TransformerGraphs.IDLE_ROWS, 2);
    idle.buffer().put(0, 0).put(1, count);
    return idle.tensor();
  }

  /** Runs on more than one thread take all that there are, so they queue. */
  private Session.Outputs run(Kind kind, Function<Session, Session.Outputs> run) {
    Session session = session(kind);
    if (kind.threads() == 1) {
      return run.apply(session);
    }
    allThreads.lock();
    try {
      return run.apply(session);
    } finally {
      allThreads.unlock();
    }
  }

  private Session session(Kind kind) {
    return loaded.computeIfAbsent(
        kind,
        it ->
            loader.load(
                () ->
                    processor.load(
                        it.batchSize() == ENCODER ? graphs.encoder() : graphs.step(it.batchSize()),
                        it.threads())));
  }

  private synchronized Bindings paddingStep() {
    if (paddingStep == null) {
      padding = paddingEncoder.get();
      documents.decrementAndGet();
      DraftingDecoder decoder = (DraftingDecoder) padding.decoder(Encoding.Detail.SCORES, 1, null);
      decoder.prepare(new int[1], new int[1], 1);
      paddingStep = decoder.run().bindings();
    }
    return paddingStep;
  }
}
