package io.github.summarizer4j.eval;

import static io.github.summarizer4j.eval.assertj.EvaluationAssert.assertThat;
import static io.github.summarizer4j.eval.assertj.SummaryAssert.assertThatSummary;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.summarizer4j.BertScorer;
import io.github.summarizer4j.FactCheck;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Span;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.eval.report.Report;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The metrics that a model or the user supplies, and evaluation without references. */
class JudgedMetricsTest {
  private static final String SOURCE = "A <typo> broke the pump. Crews left.";
  private static final List<Example> UNREFERENCED =
      List.of(new Example("a", SOURCE, List.of()), new Example("b", SOURCE, List.of()));

  /** Supports each line that does not speak of rain. */
  private static final FactChecker CHECKER =
      (source, summary) ->
          new FactCheck(
              summary
                  .lines()
                  .map(
                      line ->
                          new FactCheck.Sentence(
                              line,
                              line.contains("rain") ? 0.1 : 0.9,
                              !line.contains("rain"),
                              List.of(new Span(0, 24))))
                  .toList());

  private final Evaluator evaluator = Evaluator.builder().factChecker(CHECKER).build();
  private final Evaluation mixed =
      evaluator.evaluate(
          List.of("Crews left.", "The pump broke.\nCrews left.\nIt was <rain>."), UNREFERENCED);

  @Test
  void faithfulnessIsTheShareOfAllSentencesAndNeedsNoReference() {
    assertThat(mixed.estimate(Metric.FAITHFULNESS).value()).isEqualTo(0.75);
    assertThat(mixed.metrics()).doesNotContain(Metric.ROUGE_1, Metric.REFERENCE_NOVELTY_1);
    assertThat(mixed.rouge().rouge1().f1()).isNaN();
    assertThatThrownBy(() -> evaluator.oracle(UNREFERENCED)).hasMessageContaining("reference");
  }

  @Test
  void aFailureQuotesTheSentenceBesideItsEvidence() {
    String[] quoted = {"unsupported (0.10): It was <rain>.", "says: A <typo> broke the pump."};
    assertThat(mixed).hasFaithfulnessAtLeast(0.75);
    assertThatThrownBy(() -> assertThat(mixed).hasOnlySupportedSentences())
        .hasMessageContainingAll(quoted);
    assertThatSummary("Crews left.").isSupportedBy(SOURCE, CHECKER);
    assertThatThrownBy(() -> assertThatSummary("It was <rain>.").isSupportedBy(SOURCE, CHECKER))
        .hasMessageContainingAll(quoted);
  }

  @Test
  void theReportOpensWithTheWorstExampleAndComparesWhatItHas() {
    Report report = Report.of(mixed, evaluator.evaluate(List.of("A.", "B."), UNREFERENCED));
    String html = report.html();

    assertThat(html.substring(0, html.indexOf("<details class=\"fold\">")))
        .containsSubsequence(
            "Faithfulness",
            "Example b",
            "<mark class=\"false\">It was &#60;rain&#62;.</mark>",
            "A &#60;typo&#62; broke the pump.")
        .doesNotContain("Example a", "ROUGE", "<rain>", "<typo>");
    assertThat(report.table()).contains("-25.00 [").doesNotContain("NaN", "ROUGE");
    assertThat(report.json()).contains("\"faithfulness\"").doesNotContain("rouge1");
  }

  @Test
  void bertScoreTakesTheNearestReferenceAndRougeSkipsExamplesWithoutOne() {
    BertScorer scorer =
        (summary, reference) -> new BertScorer.Score(1, reference.equals("near") ? 1 / 3.0 : 0.1);
    Evaluation evaluation =
        Evaluator.builder()
            .bertScorer(scorer)
            .build()
            .evaluate(
                List.of("near", "near"),
                List.of(new Example("c", SOURCE, List.of("far", "near")), UNREFERENCED.get(0)));

    assertThat(evaluation.estimate(Metric.BERT_SCORE).value()).isEqualTo(0.5);
    assertThat(evaluation.rouge().rouge1().f1()).isEqualTo(1);
  }

  @Test
  void aUsersMetricIsEstimatedAssertedAndReported() {
    Metric letters =
        Metric.of("letters", (example, text) -> text.isEmpty() ? Double.NaN : text.length());
    Evaluation evaluation =
        Evaluator.builder().metric(letters).build().evaluate(List.of("four", ""), UNREFERENCED);

    assertThat(evaluation).hasAtLeast(letters, 4).hasBelow(letters, 4.01);
    assertThat(Report.of(evaluation).table()).containsPattern("letters +4.00");
    assertThatThrownBy(() -> Metric.of("rouge1", (example, text) -> 0))
        .hasMessageContaining("rouge1");
    assertThatThrownBy(() -> assertThat(mixed).hasAtLeast(letters, 0))
        .hasMessageContaining("undefined");
  }
}
