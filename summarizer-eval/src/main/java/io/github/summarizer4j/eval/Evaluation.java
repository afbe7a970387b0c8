package io.github.summarizer4j.eval;

import static java.util.stream.Collectors.joining;

import io.github.summarizer4j.SummarizerException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.moment.StandardDeviation;

/** One system's results on at least one example. Immutable and thread-safe. */
public final class Evaluation {
  private final String name;
  private final List<ScoredExample> examples;
  private final Measurer measurer;
  private final Resampler resampler;
  private final Map<Metric, Estimate> estimates = new ConcurrentHashMap<>();

  Evaluation(String name, List<ScoredExample> examples, Measurer measurer, Resampler resampler) {
    if (examples.isEmpty()) {
      throw new SummarizerException("There are no examples to evaluate");
    }
    this.name = name;
    this.examples = List.copyOf(examples);
    this.measurer = measurer;
    this.resampler = resampler;
  }

  /** Returns what reports call the system. */
  public String name() {
    return name;
  }

  /** Returns the same results under another name. */
  public Evaluation named(String name) {
    return new Evaluation(name, examples, measurer, resampler);
  }

  /** Returns each example's results, in the order given. */
  public List<ScoredExample> examples() {
    return examples;
  }

  /** Returns the mean precision, recall and F1 over the examples with a reference, or NaN. */
  public RougeScores rouge() {
    List<RougeScores> scores =
        examples.stream()
            .filter(it -> !it.example().references().isEmpty())
            .map(ScoredExample::rouge)
            .toList();
    return scores.isEmpty() ? RougeScores.UNDEFINED : RougeScores.mean(scores);
  }

  /** Returns the metrics that it {@link #has}: the built-in ones, then the user's own. */
  public List<Metric> metrics() {
    return Stream.concat(Stream.of(Metric.values()), measurer.own().stream())
        .filter(this::has)
        .toList();
  }

  /** Whether any example defines the metric, which may need references, sources or a model. */
  public boolean has(Metric metric) {
    return examples.stream().anyMatch(example -> example.ratio(metric).weight() > 0);
  }

  /** Returns a metric over all examples, with its interval; NaN if no example defines it. */
  public Estimate estimate(Metric metric) {
    return estimates.computeIfAbsent(
        metric, m -> resampler.estimate(ratios(m), measurer.signature(m)));
  }

  /** Returns the standard deviation of β over all traced steps, or NaN if there are none. */
  public double betaDeviation() {
    return new StandardDeviation(false)
        .evaluate(examples.stream().flatMapToDouble(ScoredExample::betas).toArray());
  }

  /**
   * Tests this system against another, example by example.
   *
   * @throws IllegalArgumentException unless both were measured on the same examples with the same
   *     settings
   */
  public Comparison compare(Evaluation other, Metric metric) {
    String signature = measurer.signature(metric);
    if (!signature.equals(other.measurer.signature(metric))) {
      throw new IllegalArgumentException(
          "Cannot compare " + signature + " with " + other.measurer.signature(metric));
    }
    if (!hasExamplesOf(other)) {
      throw new IllegalArgumentException(
          name + " and " + other.name + " were evaluated on different examples");
    }
    return resampler.compare(ratios(metric), other.ratios(metric), signature);
  }

  private boolean hasExamplesOf(Evaluation other) {
    return examples.stream()
        .map(ScoredExample::example)
        .toList()
        .equals(other.examples.stream().map(ScoredExample::example).toList());
  }

  private List<Ratio> ratios(Metric metric) {
    return examples.stream().map(example -> example.ratio(metric)).toList();
  }

  @Override
  public String toString() {
    return (has(Metric.ROUGE_1) ? Metric.ROUGE : metrics())
        .stream()
            .map(metric -> metric.label() + " " + estimate(metric))
            .collect(joining("\n", name + "\n", ""));
  }
}
