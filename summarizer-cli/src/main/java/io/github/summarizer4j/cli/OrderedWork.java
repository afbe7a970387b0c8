package io.github.summarizer4j.cli;

import io.github.summarizer4j.Summarizer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Runs jobs in parallel and hands their results over in order, on the calling thread. It holds only
 * a few at a time, however many there are.
 */
final class OrderedWork<T> implements AutoCloseable {
  private static final int JOBS_AHEAD_PER_THREAD = 8;
  private static final int SIZE_AHEAD = Summarizer.MAX_CHARACTERS / 2;

  private record Pending<T>(CompletableFuture<T> result, long size) {}

  private final ExecutorService pool;
  private final int jobsAhead;
  private final Consumer<T> receiver;
  private final Queue<Pending<T>> pending = new ArrayDeque<>();
  private long pendingSize;

  /** With more threads than the summarizer's, a job's timeout would include its wait for others. */
  OrderedWork(Summarizer summarizer, Consumer<T> receiver) {
    pool = Executors.newFixedThreadPool(summarizer.parallelism());
    jobsAhead = JOBS_AHEAD_PER_THREAD * summarizer.parallelism();
    this.receiver = receiver;
  }

  /** Starts a job on a text of about so many characters. */
  void add(Supplier<T> job, long size) {
    pending.add(new Pending<>(CompletableFuture.supplyAsync(job, pool), size));
    pendingSize += size;
    handOverUntil(jobsAhead);
  }

  void finish() {
    handOverUntil(0);
  }

  private void handOverUntil(int left) {
    while (pending.size() > left
        || pendingSize > SIZE_AHEAD
        || (!pending.isEmpty() && pending.element().result().isDone())) {
      Pending<T> next = pending.remove();
      pendingSize -= next.size();
      receiver.accept(next.result().join());
    }
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
