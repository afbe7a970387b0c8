package io.github.summarizer4j.eval;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;

/** Seeded percentile bootstrap and approximate randomization over examples. */
record Resampler(int resamples, long seed) {
  /** Sums of the same terms in another order may differ by this much. */
  private static final double ROUNDING = 1e-12;

  Estimate estimate(List<Ratio> ratios, String signature) {
    Sample sample = new Sample(ratios);
    return bootstrap(ratios.size(), sample::value, signature);
  }

  Comparison compare(List<Ratio> firstRatios, List<Ratio> secondRatios, String signature) {
    Sample first = new Sample(firstRatios);
    Sample second = new Sample(secondRatios);
    Estimate difference =
        bootstrap(firstRatios.size(), rows -> first.value(rows) - second.value(rows), signature);
    return new Comparison(difference, pValue(firstRatios, secondRatios, difference.value()));
  }

  private Estimate bootstrap(int size, ToDoubleFunction<int[]> statistic, String metricSignature) {
    String signature = metricSignature + "|n:" + size + "|resamples:" + resamples + "|seed:" + seed;
    int[] rows = IntStream.range(0, size).toArray();
    double value = statistic.applyAsDouble(rows);
    if (Double.isNaN(value)) {
      return new Estimate(value, value, value, signature);
    }
    SplittableRandom random = new SplittableRandom(seed);
    double[] values = new double[resamples];
    for (int i = 0; i < resamples; i++) {
      Arrays.setAll(rows, row -> random.nextInt(size));
      values[i] = statistic.applyAsDouble(rows);
    }
    Percentile percentile = new Percentile(); // It leaves out a resample that is undefined.
    return new Estimate(
        value, percentile.evaluate(values, 2.5), percentile.evaluate(values, 97.5), signature);
  }

  private double pValue(List<Ratio> first, List<Ratio> second, double observed) {
    if (Double.isNaN(observed)) {
      return Double.NaN;
    }
    int size = first.size();
    Sample both =
        new Sample(
            IntStream.range(0, 2 * size)
                .mapToObj(i -> (i % 2 == 0 ? first : second).get(i / 2))
                .toList());
    SplittableRandom random = new SplittableRandom(seed);
    int[] left = new int[size];
    int[] right = new int[size];
    int asLarge = 0;
    for (int i = 0; i < resamples; i++) {
      for (int row = 0; row < size; row++) {
        left[row] = 2 * row + random.nextInt(2);
        right[row] = left[row] ^ 1;
      }
      double difference = both.value(left) - both.value(right);
      asLarge += Math.abs(difference) < Math.abs(observed) - ROUNDING ? 0 : 1;
    }
    return (asLarge + 1.0) / (resamples + 1);
  }

  private static final class Sample {
    private final double[] amounts;
    private final double[] weights;

    Sample(List<Ratio> ratios) {
      this.amounts = ratios.stream().mapToDouble(Ratio::amount).toArray();
      this.weights = ratios.stream().mapToDouble(Ratio::weight).toArray();
    }

    double value(int[] rows) {
      double amount = 0;
      double weight = 0;
      for (int row : rows) {
        amount += amounts[row];
        weight += weights[row];
      }
      return amount / weight;
    }
  }
}
