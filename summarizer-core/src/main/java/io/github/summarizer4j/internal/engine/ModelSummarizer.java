package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Style;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.document.English;
import io.github.summarizer4j.internal.document.SentenceRater;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts a model behind the public interface, for any number of calling threads. */
public final class ModelSummarizer implements Summarizer {
  /** Enough to keep the workers busy, yet other callers never wait behind a whole batch. */
  private static final int TEXTS_AHEAD_PER_PLACE = 4;

  private static final int CALLBACK_THREADS = 4;

  private final SummaryModel model;
  private final SentenceRater rater;
  private final @Nullable FactChecker checker;
  private final boolean englishModel;
  private final int textsAhead;
  private final CallQueue queue;

  /**
   * It adds a thread only for a callback that waits for another future, and its idle threads end.
   */
  private final Executor callbacks =
      new ForkJoinPool(
          CALLBACK_THREADS,
          ForkJoinPool.defaultForkJoinWorkerThreadFactory,
          null,
          /* asyncMode= */ true,
          0,
          256,
          1,
          pool -> true,
          60,
          TimeUnit.SECONDS);

  private boolean closed;

  public ModelSummarizer(SummaryModel model, SentenceRater rater, int queueLimit) {
    this(model, rater, queueLimit, null);
  }

  /** At most {@code queueLimit} calls wait for their turn. The checker stays the caller's. */
  public ModelSummarizer(
      SummaryModel model, SentenceRater rater, int queueLimit, @Nullable FactChecker checker) {
    this.checker = checker;
    this.model = model;
    this.rater = rater;
    englishModel = English.isLanguageOf(model::tokenCount);
    textsAhead =
        (int)
            Math.min(
                (long) TEXTS_AHEAD_PER_PLACE * parallelism(), (long) parallelism() + queueLimit);
    queue = new CallQueue(model, queueLimit);
  }

  @Override
  public Summary summarize(String text, SummaryOptions options) {
    return summarizeTogether(List.of(text), options);
  }

  @Override
  public Summary summarize(
      String text, SummaryOptions options, Consumer<Summary.Sentence> listener) {
    Deadline deadline = Deadline.startingNow(options);
    BlockingQueue<Optional<Summary.Sentence>> early = new LinkedBlockingQueue<>();
    List<Summary.Sentence> told = new ArrayList<>();
    Summary summary =
        deadline.await(
            start(List.of(text), options, deadline, it -> early.add(Optional.of(it))),
            early,
            listener.andThen(told::add));
    summary.sentences().stream().skip(told.size()).forEach(listener);
    return summary;
  }

  @Override
  public Summary summarizeTogether(List<String> texts, SummaryOptions options) {
    Deadline deadline = Deadline.startingNow(options);
    return deadline.await(start(List.copyOf(texts), options, deadline));
  }

  @Override
  public CompletableFuture<Summary> summarizeAsync(String text, SummaryOptions options) {
    Deadline deadline = Deadline.startingNow(options);
    CompletableFuture<Summary> work = start(List.of(text), options, deadline);
    return work.isDone() ? work : deadline.watch(work, callbacks);
  }

  @Override
  public List<Summary> summarizeAll(List<String> texts, SummaryOptions options) {
    texts.forEach(text -> checkSize(text.length()));
    Deadline deadline = Deadline.startingNow(options);
    List<Summary> summaries = new ArrayList<>();
    Deque<CompletableFuture<Summary>> pending = new ArrayDeque<>();
    try {
      for (String text : texts) {
        if (pending.size() >= textsAhead) {
          summaries.add(deadline.await(pending.remove()));
        }
        pending.add(start(List.of(text), options, deadline));
      }
      pending.forEach(work -> summaries.add(deadline.await(work)));
      return List.copyOf(summaries);
    } finally {
      pending.forEach(work -> work.cancel(false));
    }
  }

  @Override
  public int parallelism() {
    return model.batching().parallelism();
  }

  @Override
  public Device device() {
    return model.batching().device();
  }

  @Override
  public synchronized void close() {
    if (!closed) {
      closed = true;
      queue.close();
      model.close();
      rater.close();
    }
  }

  private CompletableFuture<Summary> start(
      List<String> documents, SummaryOptions options, Deadline deadline) {
    return start(documents, options, deadline, sentence -> {});
  }

  private CompletableFuture<Summary> start(
      List<String> documents,
      SummaryOptions options,
      Deadline deadline,
      Consumer<Summary.Sentence> listener) {
    long characters = documents.stream().mapToLong(String::length).sum();
    try {
      checkSize(characters);
      if (options.instruction().isPresent() && !model.takesInstructions()) {
        throw new SummarizerException(
            "This model takes no instruction. A chat model, such as @chat, and Flan-T5 do");
      }
      boolean selects =
          options.focus().isPresent()
              || options.question().isPresent()
              || options.style() == Style.TITLE
              || options.style() == Style.ACTION_ITEMS;
      if (model.readsVerbatim() && (documents.size() != 1 || selects)) {
        throw new SummarizerException(
            "An exact model reads one text as it is, so it takes no focus and joins no texts,"
                + " answers no question, and gives no title or action items");
      }
    } catch (SummarizerException refused) {
      return CompletableFuture.failedFuture(refused);
    }
    Call.Work work =
        (generator, checkpoint) -> {
          Pipeline pipeline =
              new Pipeline(model, generator, documents, options, checkpoint, listener, checker);
          CompletableFuture<Summary> written =
              model.readsVerbatim() ? pipeline.exact() : pipeline.summarize(rater, englishModel);
          return written.thenApply(pipeline::verified);
        };
    return queue.submit(work, characters, deadline);
  }

  private static void checkSize(long characters) {
    if (characters > MAX_CHARACTERS) {
      throw new SummarizerException(
          String.format(
              Locale.ROOT,
              "The text has %,d characters, and the limit is %,d",
              characters,
              MAX_CHARACTERS));
    }
  }
}
