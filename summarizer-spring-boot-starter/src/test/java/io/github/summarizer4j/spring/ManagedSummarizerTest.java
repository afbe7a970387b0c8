package io.github.summarizer4j.spring;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class ManagedSummarizerTest {
  private static final Summary SUMMARY = new Summary(List.of(), Summary.Method.UNCHANGED);
  private static final Duration MINUTE = Duration.ofMinutes(1);
  private static final SummaryOptions DEFAULTS =
      SummaryOptions.builder().maxWords(9).timeout(MINUTE).build();

  private final Calls calls = new Calls();
  private final List<SummaryOptions> received = new ArrayList<>();
  private final List<CompletableFuture<Summary>> futures = new ArrayList<>();

  /** Its asynchronous calls end when the test says so, or when it closes. */
  private final Summarizer model =
      new Summarizer() {
        @Override
        public Summary summarize(String text, SummaryOptions options) {
          received.add(options);
          return SUMMARY;
        }

        @Override
        public CompletableFuture<Summary> summarizeAsync(String text, SummaryOptions options) {
          futures.add(new CompletableFuture<>());
          return futures.get(futures.size() - 1);
        }

        @Override
        public void close() {
          futures.forEach(it -> it.completeExceptionally(new IllegalStateException()));
        }
      };

  @Test
  void aCallsOwnOptionsReplaceAllDefaultsButTheTimeout() {
    Summarizer summarizer = new ManagedSummarizer(model, DEFAULTS, MINUTE, calls);
    SummaryOptions patient = SummaryOptions.builder().timeout(Duration.ofHours(1)).build();
    summarizer.summarize("");
    summarizer.summarizeAll(List.of(""));
    summarizer.summarizeTogether(List.of(""));
    summarizer.summarize("", SummaryOptions.defaults());
    summarizer.summarize("", patient);
    assertThat(received)
        .containsExactly(
            DEFAULTS,
            DEFAULTS,
            DEFAULTS,
            SummaryOptions.builder().timeout(MINUTE).build(),
            patient);
  }

  @Test
  void cancellingReachesTheModelAndShortensTheQueue() {
    Summarizer summarizer = new ManagedSummarizer(model, DEFAULTS, Duration.ZERO, calls);
    List<String> outcomes = new ArrayList<>();
    calls.listen((operation, outcome, nanos) -> outcomes.add(outcome));
    CompletableFuture<Summary> first = summarizer.summarizeAsync("");
    CompletableFuture<Summary> second = summarizer.summarizeAsync("");
    assertThat(calls.waiting(1)).isOne();

    second.cancel(false);
    assertThat(futures.get(1)).isCancelled();
    assertThat(calls.waiting(1)).isZero();
    summarizer.close();
    assertThat(first).isCompletedExceptionally();
    assertThat(outcomes).containsExactly("cancelled", "error");
  }

  @Test
  void closingLetsACallInFlightEnd() throws InterruptedException {
    Summarizer summarizer = new ManagedSummarizer(model, DEFAULTS, MINUTE, calls);
    CompletableFuture<Summary> call = summarizer.summarizeAsync("");
    Thread closing = new Thread(summarizer::close);
    closing.start();
    while (closing.isAlive() && closing.getState() != Thread.State.TIMED_WAITING) {
      Thread.onSpinWait();
    }
    assertThat(futures.get(0).complete(SUMMARY)).isTrue();
    closing.join();
    assertThat(call).isCompletedWithValue(SUMMARY);
  }
}
