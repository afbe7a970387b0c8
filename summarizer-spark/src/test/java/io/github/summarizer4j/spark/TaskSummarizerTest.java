package io.github.summarizer4j.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Phaser;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class TaskSummarizerTest {
  /** Writes a text in capitals, refuses "bad", and records the sizes of its batches. */
  private static class Shouter implements Summarizer {
    final List<Integer> batches = new ArrayList<>();

    @Override
    public Summary summarize(String text, SummaryOptions options) {
      if (text.equals("bad")) {
        throw new SummarizerException("Refused");
      }
      return new Summary(
          List.of(new Summary.Sentence(text.toUpperCase(Locale.ROOT), List.of())),
          Summary.Method.GENERATED);
    }

    @Override
    public List<Summary> summarizeAll(List<String> texts, SummaryOptions options) {
      batches.add(texts.size());
      return Summarizer.super.summarizeAll(texts, options);
    }

    @Override
    public int parallelism() {
      return 4;
    }
  }

  @Test
  void givesEveryRowItsOwnOutcomeInOrder() {
    Random random = new Random(1);
    for (int trial = 0; trial < 40; trial++) {
      List<Row> input = new ArrayList<>();
      List<Row> expected = new ArrayList<>();
      for (int id = random.nextInt(400); id > 0; id--) {
        Row row =
            switch (random.nextInt(100)) {
              case 0 -> RowFactory.create(id, null, null, "The text is null");
              case 1 -> RowFactory.create(id, "bad", null, "Refused");
              default -> RowFactory.create(id, "text " + id, "TEXT " + id, null);
            };
        input.add(RowFactory.create(id, row.get(1)));
        expected.add(row);
      }
      TaskSummarizer task = task(new Shouter(), 1 + random.nextInt(4), SummaryOptions.defaults());

      assertThat(new SummarizedRows(input.iterator(), 1, task))
          .toIterable()
          .containsExactlyElementsOf(expected);
    }
  }

  @ParameterizedTest
  @CsvSource({"10, 128", "4000000, 3"})
  void readsOneBoundedBatchAhead(int characters, int rows) {
    Shouter model = new Shouter();
    Row row = RowFactory.create("A".repeat(characters));
    TaskSummarizer task = task(model, 4, SummaryOptions.defaults());

    new SummarizedRows(Stream.generate(() -> row).iterator(), 0, task).next();

    assertThat(model.batches).containsExactly(rows);
  }

  @Test
  void neverSpreadsOneTimeoutOverABatch() {
    Shouter model = new Shouter();
    SummaryOptions options = SummaryOptions.builder().timeout(Duration.ofSeconds(1)).build();

    assertThat(task(model, 4, options).summarize(List.of("a", "b"))).hasSize(2);
    assertThat(model.batches).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1", "2", "3"})
  void usesExactlyTheCoresOfTheTask(int cores) {
    Phaser allAtOnce = new Phaser(cores);
    AtomicInteger running = new AtomicInteger();
    AtomicInteger most = new AtomicInteger();
    Summarizer model =
        new Shouter() {
          @Override
          public Summary summarize(String text, SummaryOptions options) {
            most.accumulateAndGet(running.incrementAndGet(), Math::max);
            allAtOnce.arriveAndAwaitAdvance();
            running.decrementAndGet();
            return super.summarize(text, options);
          }
        };

    task(model, cores, SummaryOptions.defaults()).summarize(Collections.nCopies(60, "text"));

    assertThat(most).hasValue(cores);
  }

  @Test
  void failsTheTaskOnAnInterruptInsteadOfBlamingRows() {
    TaskSummarizer waiting =
        new TaskSummarizer(
            new Shouter(), new Semaphore(0), SummaryOptions.defaults(), new Cores(4, 1));
    Thread.currentThread().interrupt();

    assertThatThrownBy(() -> waiting.summarize(List.of("a", "b")))
        .hasMessageContaining("Interrupted");
    assertThat(Thread.interrupted()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "local, Main --cores 9, 1",
    "local[3], Main --cores 9, 3",
    "'local[12,2]', Main, 12",
    "yarn, org.apache.spark.executor.YarnCoarseGrainedExecutorBackend --cores 5 --app-id 1, 5",
  })
  void findsTheCoresOfTheExecutor(String master, String command, int cores) {
    assertThat(Cores.ofExecutor(master, command)).isEqualTo(cores);
  }

  private static TaskSummarizer task(Summarizer model, int cores, SummaryOptions options) {
    return new TaskSummarizer(model, new Semaphore(4), options, new Cores(4, cores));
  }
}
