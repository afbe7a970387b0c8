package io.github.summarizer4j.spark;

import io.github.summarizer4j.SummarizerException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.spark.TaskContext;

/**
 * Runs blocking calls so that they stop with their task. By default Spark kills a task by setting a
 * flag, with no interrupt, so the task's thread watches the flag while other threads call.
 */
final class Killable {
  private static final long WATCH_MILLIS = 100;

  private static final ExecutorService CALLERS = Executors.newCachedThreadPool(Killable::newThread);

  private Killable() {}

  /** Runs the work on so many threads at once, and returns when all have finished. */
  static void run(int threads, Callable<?> work) {
    List<? extends Future<?>> calls =
        Collections.nCopies(threads, work).stream().map(CALLERS::submit).toList();
    try {
      for (Future<?> call : calls) {
        await(call);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SummarizerException("Interrupted while summarizing", e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw new SummarizerException("Summarizing failed: " + e.getCause(), e);
    } finally {
      calls.forEach(call -> call.cancel(true));
    }
  }

  private static void await(Future<?> call) throws InterruptedException, ExecutionException {
    TaskContext task = TaskContext.get();
    do {
      if (task != null && task.isInterrupted()) {
        throw new SummarizerException("The task was killed while summarizing");
      }
    } while (!endsSoon(call));
  }

  private static boolean endsSoon(Future<?> call) throws InterruptedException, ExecutionException {
    try {
      call.get(WATCH_MILLIS, TimeUnit.MILLISECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    }
  }

  private static Thread newThread(Runnable calls) {
    Thread thread = new Thread(null, calls, "summarizer4j-caller", 0, false);
    thread.setDaemon(true);
    return thread;
  }
}
