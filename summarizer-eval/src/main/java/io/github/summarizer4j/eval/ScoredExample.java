package io.github.summarizer4j.eval;

import io.github.summarizer4j.FactCheck;
import io.github.summarizer4j.Trace;
import io.github.summarizer4j.data.Example;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** One system's summary of one example, with its measurements. Immutable. */
public final class ScoredExample {
  private final Example example;
  private final String summary;
  private final RougeScores rouge;
  private final Map<Metric, Ratio> ratios;
  private final List<String> unsupported;
  private final Optional<FactCheck> factCheck;
  private final double[] betas;
  private final Optional<Trace> trace;

  ScoredExample(
      Example example,
      String summary,
      RougeScores rouge,
      Map<Metric, Ratio> ratios,
      List<String> unsupported,
      Optional<FactCheck> factCheck,
      double[] betas,
      Optional<Trace> trace) {
    this.example = example;
    this.summary = summary;
    this.rouge = rouge;
    this.ratios = ratios;
    this.unsupported = unsupported;
    this.factCheck = factCheck;
    this.betas = betas;
    this.trace = trace;
  }

  /** Returns the source and its references. */
  public Example example() {
    return example;
  }

  /** Returns what the system wrote. */
  public String summary() {
    return summary;
  }

  /** Returns each kind of ROUGE against the reference that suits it best; NaN without one. */
  public RougeScores rouge() {
    return rouge;
  }

  /** Returns NaN where the metric is undefined, as novelty is for an empty summary. */
  public double value(Metric metric) {
    return ratio(metric).value();
  }

  /**
   * Returns the summary's names and numbers that the source lacks, each once; none if there is no
   * source.
   */
  public List<String> unsupported() {
    return unsupported;
  }

  /** Present if the evaluator has a fact checker, and the example a source. */
  public Optional<FactCheck> factCheck() {
    return factCheck;
  }

  /** Finds the stretches of the summary that are copied from the source, in the summary's order. */
  public List<Fragment> copiedFragments() {
    return Fragment.find(summary, example.document());
  }

  /** Present for the first examples, if the summary options asked for traces. */
  public Optional<Trace> trace() {
    return trace;
  }

  Ratio ratio(Metric metric) {
    return ratios.getOrDefault(metric, Ratio.UNDEFINED);
  }

  DoubleStream betas() {
    return Arrays.stream(betas);
  }

  ScoredExample withoutTrace() {
    return new ScoredExample(
        example, summary, rouge, ratios, unsupported, factCheck, betas, Optional.empty());
  }
}
