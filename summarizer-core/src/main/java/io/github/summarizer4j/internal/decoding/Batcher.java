package io.github.summarizer4j.internal.decoding;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Steps many searches on a few threads. A thread takes its share of the searches that need a step,
 * runs those steps together, and lets each search go on to its next. No thread waits to fill a
 * batch, and no search holds a thread between its steps.
 *
 * @param <S> a step that is ready to run
 */
public final class Batcher<S> {
  private static final long IDLE_SECONDS = 60;

  /**
   * Work that stops at each step. One thread at a time calls it, and none of its methods throws.
   */
  public interface Job<S> {
    /** Goes on to the next step and returns it, or null when the work is over. */
    @Nullable S proceed();

    /** Hears of its share of a run's time, and of the run's failure. {@link #proceed} follows. */
    void stepped(long nanos, @Nullable Throwable failure);
  }

  /** A job that has started. Its step is null before the first. */
  private record Started<S>(Job<S> job, @Nullable S step) {}

  private final int threads;
  private final int batchSize;
  private final Consumer<List<S>> runner;
  private final ThreadPoolExecutor pool;

  // Guarded by this.
  private final Set<Job<S>> waiting = new LinkedHashSet<>();
  private final Deque<Started<S>> ready = new ArrayDeque<>();
  private int started;
  private int working;

  /** Hands {@code runner} up to {@code batchSize} steps at a time, on each of {@code threads}. */
  public Batcher(int threads, int batchSize, Consumer<List<S>> runner) {
    this.threads = threads;
    this.batchSize = batchSize;
    this.runner = runner;
    pool =
        new ThreadPoolExecutor(
            threads,
            threads,
            IDLE_SECONDS,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            task -> daemon("summarizer4j-worker", task));
    pool.allowCoreThreadTimeOut(true);
  }

  /** Queues a job behind all others. Returns false once this is closed. */
  public synchronized boolean submit(Job<S> job) {
    if (pool.isShutdown()) {
      return false;
    }
    waiting.add(job);
    recruit();
    return true;
  }

  /** Takes a job out of the queue, unless it has started. */
  public synchronized void withdraw(Job<S> job) {
    waiting.remove(job);
  }

  /** Takes no more jobs, runs {@code stopJobs}, and returns when those that are left have ended. */
  public void close(Runnable stopJobs) {
    synchronized (this) {
      pool.shutdown();
    }
    stopJobs.run();
    boolean interrupted = false;
    while (!pool.isTerminated()) {
      try {
        pool.awaitTermination(1, TimeUnit.DAYS);
      } catch (InterruptedException e) {
        interrupted = true; // Leaving now would free a network that is in use.
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void work() {
    List<Started<S>> batch = exchange(List.of(), 0);
    while (!batch.isEmpty()) {
      if (batch.get(0).step() != null) {
        run(batch);
      }
      List<Started<S>> going = new ArrayList<>(batch.size());
      for (Started<S> each : batch) {
        S step = each.job().proceed();
        if (step != null) {
          going.add(new Started<>(each.job(), step));
        }
      }
      batch = exchange(going, batch.size() - going.size());
    }
  }

  private void run(List<Started<S>> batch) {
    List<S> steps = new ArrayList<>(batch.size());
    batch.forEach(each -> steps.add(requireNonNull(each.step())));
    long start = System.nanoTime();
    Throwable failure = null;
    try {
      runner.accept(steps);
    } catch (RuntimeException | Error e) {
      failure = e;
    }
    long share = (System.nanoTime() - start) / batch.size();
    for (Started<S> each : batch) {
      each.job().stepped(share, failure);
    }
  }

  /** Takes back a thread's jobs, and gives it a new job, a batch, or nothing if it may rest. */
  private synchronized List<Started<S>> exchange(List<Started<S>> going, int ended) {
    started -= ended;
    ready.addAll(going);
    List<Started<S>> batch = new ArrayList<>();
    if (hasRoomToStart()) {
      Iterator<Job<S>> first = waiting.iterator();
      batch.add(new Started<>(first.next(), null));
      first.remove();
      started++;
    } else {
      int share = Math.min(batchSize, (started + threads - 1) / threads);
      while (batch.size() < share && !ready.isEmpty()) {
        batch.add(ready.remove());
      }
    }
    working -= batch.isEmpty() ? 1 : 0;
    recruit();
    return batch;
  }

  private boolean hasRoomToStart() {
    return !waiting.isEmpty() && started < threads * batchSize;
  }

  private void recruit() {
    if (working < threads && (hasRoomToStart() || !ready.isEmpty()) && !pool.isShutdown()) {
      working++;
      pool.execute(this::work);
    }
  }

  /** A thread that holds neither the JVM nor anything of its creator's. */
  public static Thread daemon(String name, Runnable task) {
    Thread thread = new Thread(null, task, name, 0, false);
    thread.setDaemon(true);
    thread.setContextClassLoader(Batcher.class.getClassLoader());
    return thread;
  }
}
