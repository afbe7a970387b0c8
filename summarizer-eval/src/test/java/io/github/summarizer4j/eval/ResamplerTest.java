package io.github.summarizer4j.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.summarizer4j.data.Example;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.inference.TTest;
import org.junit.jupiter.api.Test;

class ResamplerTest {
  private final Resampler resampler = new Resampler(4000, 1);
  private final double[] values = new Random(2).doubles(400).toArray();

  private static List<Ratio> ratios(double... values) {
    return Arrays.stream(values).mapToObj(Ratio::of).toList();
  }

  @Test
  void theIntervalIsNearTheNormalOne() {
    Estimate estimate = resampler.estimate(ratios(values), "");
    double margin = 1.96 * Math.sqrt(StatUtils.variance(values) / values.length);
    assertThat(estimate.low()).isCloseTo(StatUtils.mean(values) - margin, within(0.08 * margin));
    assertThat(estimate.high()).isCloseTo(StatUtils.mean(values) + margin, within(0.08 * margin));
  }

  @Test
  void onlyTheIntervalDependsOnTheSeed() {
    Estimate estimate = resampler.estimate(ratios(values), "");
    Estimate reseeded = new Resampler(4000, 2).estimate(ratios(values), "");
    assertThat(resampler.estimate(ratios(values), "")).isEqualTo(estimate);
    assertThat(reseeded.value()).isEqualTo(estimate.value());
    assertThat(reseeded.low()).isNotEqualTo(estimate.low());
  }

  @Test
  void thePairedTestIsNearStudents() {
    Random random = new Random(3);
    for (double shift : new double[] {0, 0.0005, 0.001, 0.003}) {
      double[] others =
          Arrays.stream(values).map(v -> v - shift + 0.01 * random.nextGaussian()).toArray();
      Comparison comparison = resampler.compare(ratios(values), ratios(others), "");
      assertThat(comparison.pValue())
          .isCloseTo(new TTest().pairedTTest(values, others), within(0.03));
      assertThat(comparison.difference().high() - comparison.difference().low())
          .isCloseTo(0.002, within(0.0003));
    }
  }

  @Test
  void fewExamplesOrEqualSystemsProveNothing() {
    assertThat(resampler.compare(ratios(1, 1, 1), ratios(0, 0, 0), "").pValue())
        .isCloseTo(0.25, within(0.03));
    assertThat(resampler.compare(ratios(values), ratios(values), "").pValue()).isEqualTo(1);
  }

  @Test
  void refusesToPairDifferentExamplesOrSettings() {
    List<String> summary = Collections.singletonList("a");
    List<Example> examples = List.of(new Example("1", "a", "a"));
    Evaluation evaluation = Evaluator.create().evaluate(summary, examples);
    Evaluation elsewhere =
        Evaluator.create().evaluate(summary, List.of(new Example("1", "b", "b")));
    Evaluation unstemmed =
        Evaluator.builder()
            .rouge(Rouge.standard().withoutStemming())
            .build()
            .evaluate(summary, examples);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> evaluation.compare(elsewhere, Metric.ROUGE_1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> evaluation.compare(unstemmed, Metric.ROUGE_1));
  }
}
