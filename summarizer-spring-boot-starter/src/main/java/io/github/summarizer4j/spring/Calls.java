package io.github.summarizer4j.spring;

import io.github.summarizer4j.SummaryTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps count of a summarizer's calls, for its metrics, its health and its shutdown. Thread-safe.
 */
final class Calls {
  /** Hears of each call that has ended. */
  interface Listener {
    void ended(String operation, String outcome, long nanos);
  }

  private final List<Listener> listeners = new CopyOnWriteArrayList<>();
  private int inFlight;
  private boolean stopped;

  void listen(Listener listener) {
    listeners.add(listener);
  }

  <T> T track(String operation, Supplier<T> call) {
    long started = begin();
    T result;
    try {
      result = call.get();
    } catch (RuntimeException | Error e) {
      end(operation, started, e);
      throw e;
    }
    end(operation, started, null);
    return result;
  }

  /** Returns the call's own future, since cancelling a derived one would not stop its work. */
  <T> CompletableFuture<T> trackAsync(String operation, Supplier<CompletableFuture<T>> call) {
    long started = begin();
    try {
      CompletableFuture<T> future = call.get();
      var unused = future.whenComplete((result, failure) -> end(operation, started, failure));
      return future;
    } catch (RuntimeException | Error e) {
      end(operation, started, e);
      throw e;
    }
  }

  synchronized int inFlight() {
    return inFlight;
  }

  /** The calls beyond those that the summarizer works on at once. A batch is one call. */
  synchronized int waiting(int parallelism) {
    return Math.max(0, inFlight - parallelism);
  }

  synchronized boolean isStopped() {
    return stopped;
  }

  /** Waits until no call is in flight, or the time is up. */
  synchronized void stop(Duration patience) {
    stopped = true;
    long end = System.nanoTime() + patience.toNanos();
    try {
      while (inFlight > 0 && end - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized long begin() {
    inFlight++;
    return System.nanoTime();
  }

  private void end(String operation, long started, @Nullable Throwable failure) {
    long nanos = System.nanoTime() - started;
    synchronized (this) {
      inFlight--;
      notifyAll();
    }
    listeners.forEach(listener -> listener.ended(operation, outcome(failure), nanos));
  }

  private static String outcome(@Nullable Throwable failure) {
    Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
    if (cause instanceof SummaryTimeoutException) {
      return "timeout";
    }
    if (cause instanceof CancellationException) {
      return "cancelled";
    }
    return failure == null ? "success" : "error";
  }
}
