package io.github.summarizer4j.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.Trace;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.data.Prediction;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MetricsTest {
  private static final String SIXTEEN = "a b c d e f g h i j k l m n o p";

  private static ScoredExample measure(String summary, String source, String... references) {
    Example example = new Example("1", source, List.of(references));
    return Evaluator.create().evaluate(List.of(summary), List.of(example)).examples().get(0);
  }

  @Test
  void countsRepeatsAndNovelNGrams() {
    ScoredExample scored = measure("red fox red fox ran", "The red fox sat.", "fox ran", "red");
    assertThat(scored.value(Metric.REPETITION_1)).isEqualTo(2 / 5.0);
    assertThat(scored.value(Metric.REPETITION_2)).isEqualTo(1 / 5.0);
    assertThat(scored.value(Metric.REPETITION_3)).isZero();
    assertThat(scored.value(Metric.NOVELTY_1)).isEqualTo(1 / 3.0);
    assertThat(scored.value(Metric.NOVELTY_2)).isEqualTo(2 / 3.0);
    assertThat(scored.value(Metric.NOVELTY_4)).isEqualTo(1);
    assertThat(scored.value(Metric.REFERENCE_NOVELTY_1)).isZero();
    assertThat(scored.value(Metric.REFERENCE_NOVELTY_2)).isEqualTo(2 / 3.0);
    assertThat(scored.value(Metric.COMPRESSION)).isEqualTo(5 / 4.0);
  }

  @Test
  void copyingNeedsMoreThanTheThresholdOrNineTenthsOfASentence() {
    String fifteen = SIXTEEN.substring(2);
    ScoredExample scored =
        measure(SIXTEEN + "\nz " + fifteen + "\n" + SIXTEEN.substring(4) + "\nz", SIXTEEN, "x");
    assertThat(scored.value(Metric.COPY_RATE)).isEqualTo(1 / 4.0);
    assertThat(scored.value(Metric.WHOLE_SENTENCE_RATE)).isEqualTo(2 / 4.0);
    assertThat(
            measure("1 2 3 4 5 6 7 8 9", "1 2 3 4 5 0 6 7 8 9", "x")
                .value(Metric.WHOLE_SENTENCE_RATE))
        .isEqualTo(1);
  }

  @Test
  void copyRateIsAShareOfAllSentences() {
    List<Example> examples = Collections.nCopies(3, new Example("1", "a b c", "x"));
    Evaluation evaluation =
        Evaluator.builder()
            .copyThreshold(2)
            .build()
            .evaluate(List.of("a b c", "x\ny\nz", ""), examples);
    assertThat(evaluation.estimate(Metric.COPY_RATE).value()).isEqualTo(1 / 4.0);
    assertThat(evaluation.estimate(Metric.COPY_RATE).signature()).contains("lcs>2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "U.K. officials say Zorvex's deal cost 4317 crowns and took 3 weeks.|",
        "Zorvex Makes Large Purchase|",
        "Officials approved.|",
        "Yummy and crunchy!|",
        "yummy , chewy flavours|",
        "Yummy Snacks From Belmarr And Smith|Belmarr Smith",
        "Zorvex sold it to Yummy.|Yummy",
        "Zorvex paid 4,371 crowns, or 4.317.|4,371 4.317",
        "Belmarr sold it to Stone in four weeks.|Belmarr Stone four",
        "zorvex purchased belmarr .|belmarr"
      })
  void findsNamesAndNumbersThatTheSourceLacks(String summary, String expected) {
    String source = "Zorvex bought Quillamar for 4,317 crowns in three weeks.";
    assertThat(String.join(" ", measure(summary, source, "x").unsupported()))
        .isEqualTo(expected == null ? "" : expected);
  }

  @Test
  void findsTheLongestCopiedRuns() {
    String source = "😀 The pump hums. The pump failed at noon, and crews left.";
    String summary = "Crews left when the pump failed.";
    assertThat(measure(summary, source, "x").copiedFragments())
        .map(fragment -> fragment.inSummary().in(summary) + "=" + fragment.inSource().in(source))
        .containsExactly("Crews left=crews left", "the pump failed=The pump failed");
  }

  @Test
  void anEmptySummaryScoresZeroAndASourcelessOneHasNoCopyRate() {
    Evaluation evaluation =
        Evaluator.create()
            .evaluate(
                List.of(
                    new Prediction("1", ".", List.of("a")),
                    new Prediction("2", "a", List.of("a"))));
    assertThat(evaluation.rouge().rouge1().f1()).isEqualTo(0.5);
    assertThat(evaluation.has(Metric.COPY_RATE)).isFalse();
    assertThat(evaluation.estimate(Metric.NOVELTY_1).value()).isNaN();
  }

  @Test
  void betaCountsEveryTraceThoughFewAreKept() {
    List<Trace.Step> steps =
        Stream.of(0.25f, 0.75f)
            .map(beta -> new Trace.Step("a", List.of(), List.of(), beta))
            .toList();
    Summarizer traced =
        (text, options) ->
            new Summary(
                List.of(),
                Summary.Method.GENERATED,
                1,
                Optional.of(new Trace(List.of(), List.of(), steps)));
    Evaluation evaluation =
        Evaluator.builder()
            .keptTraces(2)
            .build()
            .evaluate(traced, Collections.nCopies(40, new Example("1", "a", "a")));
    assertThat(evaluation.estimate(Metric.BETA).value()).isEqualTo(0.5);
    assertThat(evaluation.betaDeviation()).isCloseTo(0.25, within(1e-12));
    assertThat(evaluation.examples()).hasSize(40).filteredOn(e -> e.trace().isPresent()).hasSize(2);
  }

  @Test
  void theOraclePicksTheReferencesSentences() {
    List<Example> examples =
        List.of(
            new Example(
                "1",
                "It was a dull day. The pump failed. Nobody minded the pump. Crews left at noon.",
                List.of("A dull time.", "Crews left at noon. The pump failed.")));
    assertThat(Evaluator.create().oracle(examples).examples().get(0).summary())
        .isEqualTo("The pump failed.\nCrews left at noon.");
    Evaluator brief =
        Evaluator.builder().options(SummaryOptions.builder().maxWords(4).build()).build();
    assertThat(brief.oracle(examples).examples().get(0).summary()).isEqualTo("Crews left at noon.");
  }
}
