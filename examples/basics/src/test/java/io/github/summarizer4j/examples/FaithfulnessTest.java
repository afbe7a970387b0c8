package io.github.summarizer4j.examples;

import static io.github.summarizer4j.eval.assertj.EvaluationAssert.assertThat;
import static io.github.summarizer4j.eval.assertj.SummaryAssert.assertThatSummary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.eval.Evaluator;
import io.github.summarizer4j.eval.Metric;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Catches a false summary in a unit test. Both rows summarize one report of an outage, and the
 * first blames a cause that the report rules out. The checker is a download of 3.1 GB, so this runs
 * only with {@code -Dcheckpoint=google/flan-t5-large}, as the other tests of real models do.
 */
@EnabledIfSystemProperty(named = "checkpoint", matches = FactChecker.DEFAULT_MODEL)
class FaithfulnessTest {
  @AutoClose private static final FactChecker CHECKER = FactChecker.create();

  @Test
  void theFalseSummaryFails() {
    assertThatThrownBy(() -> assertIsTrue(rows().get(0).summary(), rows().get(0).document()))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("because of a network fault", "suspected a network fault");
  }

  @Test
  void theTrueSummaryPasses() {
    assertIsTrue(rows().get(1).summary(), rows().get(1).document());
  }

  @Test
  void aDatasetNeedsNoReferences() {
    List<Example> examples = List.of(new Example("outage", rows().get(0).document(), List.of()));
    try (Summarizer summarizer = Summarizer.create()) {
      Metric figures =
          Metric.of("figures", (example, summary) -> summary.matches("(?s).*\\d.*") ? 1 : 0);
      Evaluator evaluator = Evaluator.builder().factChecker(CHECKER).metric(figures).build();

      assertThat(evaluator.evaluate(summarizer, examples))
          .hasOnlySupportedSentences()
          .hasAtLeast(figures, 0.9);
    }
  }

  @Test
  void aCheckedSummaryShowsItsSupport() throws IOException {
    assertThat(Program.run(CheckedSummary::main, "../article.txt"))
        .isNotEmpty()
        .allMatch(line -> line.matches("(0[.,][5-9]\\d|1[.,]00) .+"));
  }

  private static void assertIsTrue(String summary, String source) {
    assertThatSummary(summary).isSupportedBy(source, CHECKER);
  }

  private static List<Example> rows() {
    try (Stream<Example> rows = Datasets.read(Path.of("src/test/resources/false-summary.jsonl"))) {
      return rows.toList();
    }
  }
}
