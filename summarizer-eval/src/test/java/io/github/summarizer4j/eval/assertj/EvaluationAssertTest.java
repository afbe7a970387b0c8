package io.github.summarizer4j.eval.assertj;

import static io.github.summarizer4j.eval.assertj.EvaluationAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Evaluator;
import io.github.summarizer4j.eval.Metric;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EvaluationAssertTest {
  private final List<Example> examples =
      IntStream.range(0, 10)
          .mapToObj(i -> new Example("story" + i, "The pump failed today.", "pump failed"))
          .toList();
  private final Evaluation good = evaluate("pump failed", "pump failed").named("good");
  private final Evaluation poor = evaluate("pump works", "100% Zorvex").named("poor");

  private Evaluation evaluate(String usual, String eighth) {
    return Evaluator.create()
        .evaluate(IntStream.range(0, 10).mapToObj(i -> i == 7 ? eighth : usual).toList(), examples);
  }

  @Test
  void passesAGoodSystem() {
    assertThat(good)
        .hasRouge1AtLeast(1)
        .hasRouge2AtLeast(1)
        .hasRougeLAtLeast(1)
        .hasRougeLsumAtLeast(1)
        .hasCopyRateBelow(0.1)
        .hasRepetitionBelow(3, 0.1)
        .hasNoveltyAtLeast(2, 0)
        .hasNoUnsupportedNamesOrNumbers()
        .scoresHigherThan(poor, Metric.ROUGE_1)
        .scoresNoLowerThan(good, Metric.ROUGE_1);
  }

  @Test
  void showsTheFigureAndTheWorstExampleFirst() {
    assertThatThrownBy(() -> assertThat(poor).hasRouge1AtLeast(0.5))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("at least 0.5", "0.4500", "rouge1|stem:porter", "100% Zorvex")
        .hasMessageFindingMatch("Worst examples:\\s+story7: 0.0000");
    assertThatThrownBy(() -> assertThat(poor).hasNoUnsupportedNamesOrNumbers())
        .hasMessageFindingMatch(
            "Worst examples:\\s+story7: 2.0000, not in the source: \\[100, Zorvex]");
  }

  @Test
  void failsALossATieAndWhatWasNotMeasured() {
    assertThatThrownBy(() -> assertThat(poor).scoresNoLowerThan(good, Metric.ROUGE_1))
        .hasMessageContaining("-0.5500")
        .hasMessageFindingMatch("Largest losses:\\s+story7");
    assertThatThrownBy(() -> assertThat(good).scoresHigherThan(good, Metric.ROUGE_1))
        .hasMessageContaining("p = 1.000");
    assertThatThrownBy(() -> assertThat(good).hasBelow(Metric.BETA, 1))
        .hasMessageContaining("undefined for good");
  }
}
