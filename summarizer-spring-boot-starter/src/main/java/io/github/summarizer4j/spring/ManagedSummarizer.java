package io.github.summarizer4j.spring;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Gives calls the application's options and timeout, counts them, and lets them end before it
 * closes.
 */
final class ManagedSummarizer implements Summarizer {
  private final Summarizer summarizer;
  private final SummaryOptions defaults;
  private final Duration shutdownTimeout;
  private final Calls calls;

  ManagedSummarizer(
      Summarizer summarizer, SummaryOptions defaults, Duration shutdownTimeout, Calls calls) {
    this.summarizer = summarizer;
    this.defaults = defaults;
    this.shutdownTimeout = shutdownTimeout;
    this.calls = calls;
  }

  @Override
  public Summary summarize(String text) {
    return summarize(text, defaults);
  }

  @Override
  public Summary summarize(String text, SummaryOptions options) {
    return calls.track("single", () -> summarizer.summarize(text, timed(options)));
  }

  @Override
  public Summary summarize(
      String text, SummaryOptions options, Consumer<Summary.Sentence> listener) {
    return calls.track("single", () -> summarizer.summarize(text, timed(options), listener));
  }

  @Override
  public List<Summary> summarizeAll(List<String> texts) {
    return summarizeAll(texts, defaults);
  }

  @Override
  public List<Summary> summarizeAll(List<String> texts, SummaryOptions options) {
    return calls.track("batch", () -> summarizer.summarizeAll(texts, timed(options)));
  }

  @Override
  public Summary summarizeTogether(List<String> texts) {
    return summarizeTogether(texts, defaults);
  }

  @Override
  public Summary summarizeTogether(List<String> texts, SummaryOptions options) {
    return calls.track("together", () -> summarizer.summarizeTogether(texts, timed(options)));
  }

  @Override
  public CompletableFuture<Summary> summarizeAsync(String text) {
    return summarizeAsync(text, defaults);
  }

  @Override
  public CompletableFuture<Summary> summarizeAsync(String text, SummaryOptions options) {
    return calls.trackAsync("single", () -> summarizer.summarizeAsync(text, timed(options)));
  }

  @Override
  public int parallelism() {
    return summarizer.parallelism();
  }

  @Override
  public Device device() {
    return summarizer.device();
  }

  @Override
  public void close() {
    calls.stop(shutdownTimeout);
    summarizer.close();
  }

  private SummaryOptions timed(SummaryOptions options) {
    return options.timeout().isPresent() || defaults.timeout().isEmpty()
        ? options
        : options.toBuilder().timeout(defaults.timeout().get()).build();
  }
}
