package io.github.summarizer4j.spark;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.spi.JudgeProvider;
import io.github.summarizer4j.internal.spi.ModelRequest;
import io.github.summarizer4j.internal.spi.SummarizerProvider;
import io.github.summarizer4j.internal.weights.ScratchFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.apache.spark.TaskContext;
import org.apache.spark.util.TaskCompletionListener;
import org.jspecify.annotations.Nullable;

/**
 * A model that all tasks of this JVM share. It stays loaded between jobs, until another model is
 * loaded while no task uses it, so a session that tries many models does not pile them up.
 */
final class ExecutorModel {
  /** Stands for the driver, where Spark's optimizer runs functions of small local tables. */
  private static final long NO_TASK = -1;

  private static final Map<List<?>, ExecutorModel> LOADED = new HashMap<>();

  /** What is open, the latest first. */
  private final Deque<Runnable> closers = new ArrayDeque<>();

  private final Summarizer summarizer;
  private final Semaphore turns;
  private final Set<Long> tasks = ConcurrentHashMap.newKeySet();

  private ExecutorModel(ModelChoice choice, int threads) {
    try {
      FactChecker checker = null;
      if (choice.checker() != null) {
        ModelRequest request = request(choice.checker(), Device.CPU, Precision.AUTO, threads, null);
        checker = EngineLoader.load(JudgeProvider.class).factChecker(request, choice.threshold());
        closers.push(checker::close);
      }
      summarizer =
          EngineLoader.load(SummarizerProvider.class)
              .load(
                  request(choice.writer(), choice.device(), choice.precision(), threads, checker));
      closers.push(summarizer::close);
    } catch (IOException | RuntimeException | LinkageError e) {
      closers.forEach(Runnable::run);
      String reason = e instanceof SummarizerException ? e.getMessage() : e.toString();
      throw new SummarizerException(
          "Cannot load " + choice.name() + " on an executor: " + reason, e);
    }
    turns = new Semaphore(summarizer.parallelism(), /* fair= */ true);
  }

  /** Returns the model, which stays open at least until this thread's task ends. */
  static synchronized ExecutorModel acquire(ModelChoice choice, int threads) {
    List<?> key = choice.key(threads);
    ExecutorModel model = LOADED.get(key);
    if (model == null) {
      LOADED.values().removeIf(ExecutorModel::closeIfIdle);
      model = new ExecutorModel(choice, threads);
      LOADED.put(key, model);
    }
    model.holdFor(TaskContext.get());
    return model;
  }

  Summarizer summarizer() {
    return summarizer;
  }

  /** One permit for each text that the model works on at once. */
  Semaphore turns() {
    return turns;
  }

  /** Writes a shipped folder to this machine's disk first. */
  private ModelRequest request(
      ModelOrigin origin,
      Device device,
      Precision precision,
      int threads,
      @Nullable FactChecker checker)
      throws IOException {
    Path path = null;
    if (origin.folder() != null) {
      ScratchFolder folder = ScratchFolder.create();
      closers.push(folder::close);
      origin.folder().copyTo(folder);
      path = folder.path();
    }
    return new ModelRequest(
        origin.hubId(),
        path,
        origin.revision(),
        device,
        precision,
        threads,
        /* exact= */ false,
        ModelRequest.DEFAULT_QUEUE_LIMIT,
        (file, done, total) -> {},
        checker);
  }

  private void holdFor(@Nullable TaskContext task) {
    long id = task == null ? NO_TASK : task.taskAttemptId();
    if (tasks.add(id) && task != null) {
      task.addTaskCompletionListener((TaskCompletionListener) ended -> tasks.remove(id));
    }
  }

  private boolean closeIfIdle() {
    boolean idle = tasks.isEmpty();
    if (idle) {
      closers.forEach(Runnable::run);
    }
    return idle;
  }
}
