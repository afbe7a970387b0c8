package io.github.summarizer4j.examples;

import static io.github.summarizer4j.eval.assertj.EvaluationAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Evaluator;
import io.github.summarizer4j.eval.Metric;
import io.github.summarizer4j.eval.baseline.Baseline;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/**
 * Guards a model's quality from a unit test, on eight made-up news stories. To hold a model of your
 * own to the same bar, add {@code -Dmodel=/path/to/its/folder}.
 */
class SummaryQualityTest {
  @AutoClose private static final Summarizer MODEL = load(System.getProperty("model", ""));

  @Test
  void theModelMeetsTheBar() {
    assertMeetsTheBar(MODEL);
  }

  @Test
  void aWorseModelFailsIt() {
    Summarizer readsOnlyTheSecondHalf =
        (text, options) ->
            MODEL.summarize(text.substring(text.indexOf('\n', text.length() / 2)), options);

    assertThatThrownBy(() -> assertMeetsTheBar(readsOnlyTheSecondHalf))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("ROUGE-1", "Worst examples");
  }

  private static void assertMeetsTheBar(Summarizer summarizer) {
    Evaluator evaluator = Evaluator.create();
    Evaluation evaluation = evaluator.evaluate(summarizer, stories());

    assertThat(evaluation)
        .hasRouge1AtLeast(0.40)
        .hasRouge2AtLeast(0.20)
        .hasRepetitionBelow(3, 0.02)
        .hasNoUnsupportedNamesOrNumbers()
        .scoresNoLowerThan(evaluator.evaluate(Baseline.lead(), stories()), Metric.ROUGE_1);
  }

  private static List<Example> stories() {
    try (Stream<Example> rows = Datasets.read(Path.of("src/test/resources/stories.jsonl"))) {
      return rows.toList();
    }
  }

  private static Summarizer load(String folder) {
    return folder.isEmpty()
        ? Summarizer.create()
        : Summarizer.builder().model(Path.of(folder)).build();
  }
}
