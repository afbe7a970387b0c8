package io.github.summarizer4j.spark;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Summarizes a task's texts on that task's cores, and keeps each failure to its own text. */
final class TaskSummarizer {
  /** Enough that the threads seldom wait for a batch's last text. */
  private static final int BATCH_TEXTS_PER_THREAD = 32;

  private final Summarizer summarizer;
  private final Semaphore turns;
  private final SummaryOptions options;
  private final Cores cores;

  TaskSummarizer(Summarizer summarizer, Semaphore turns, SummaryOptions options, Cores cores) {
    this.summarizer = summarizer;
    this.turns = turns;
    this.options = options;
    this.cores = cores;
  }

  /** Loads the model, unless this JVM has it. */
  static TaskSummarizer ofThisThread(ModelChoice choice, OptionValues options) {
    Cores cores = Cores.ofThisThread();
    ExecutorModel model = ExecutorModel.acquire(choice, cores.ofExecutor());
    return new TaskSummarizer(model.summarizer(), model.turns(), options.toOptions(), cores);
  }

  int batchSize() {
    return BATCH_TEXTS_PER_THREAD * threads();
  }

  /** Returns an outcome for each text, in order. */
  List<Outcome> summarize(List<@Nullable String> texts) {
    List<String> present = texts.stream().filter(Objects::nonNull).toList();
    // summarizeAll takes all of the model's threads, and has one timeout for all its texts.
    boolean asBatch = present.size() > 1 && cores.taskOwnsExecutor() && options.timeout().isEmpty();
    Iterator<Outcome> outcomes = (asBatch ? asBatch(present) : separately(present)).iterator();
    return texts.stream().map(text -> text == null ? Outcome.NULL_TEXT : outcomes.next()).toList();
  }

  private List<Outcome> asBatch(List<String> texts) {
    List<Summary> summaries = new ArrayList<>();
    Killable.run(
        1,
        () -> {
          try {
            return summaries.addAll(summarizer.summarizeAll(texts, options));
          } catch (RuntimeException e) {
            return false; // The separate calls find the text that is at fault.
          }
        });
    return summaries.isEmpty() ? separately(texts) : summaries.stream().map(Outcome::of).toList();
  }

  private List<Outcome> separately(List<String> texts) {
    List<Outcome> outcomes = new ArrayList<>(Collections.nCopies(texts.size(), Outcome.NULL_TEXT));
    AtomicInteger next = new AtomicInteger();
    Killable.run(
        Math.min(threads(), texts.size()),
        () -> {
          for (int i = next.getAndIncrement(); i < texts.size(); i = next.getAndIncrement()) {
            outcomes.set(i, inTurn(texts.get(i)));
          }
          return outcomes;
        });
    return outcomes;
  }

  /** Waits here and not in the model's queue, where other tasks would use up a row's timeout. */
  private Outcome inTurn(String text) throws InterruptedException {
    turns.acquire();
    try {
      return Outcome.of(summarizer.summarize(text, options));
    } catch (RuntimeException e) {
      return Outcome.of(e);
    } finally {
      turns.release();
    }
  }

  private int threads() {
    return cores.shareOf(summarizer.parallelism());
  }
}
