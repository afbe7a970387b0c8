package io.github.summarizer4j.eval.assertj;

import static java.util.stream.Collectors.joining;

import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.eval.Comparison;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Metric;
import io.github.summarizer4j.eval.ScoredExample;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.DoublePredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on an {@link Evaluation}. Shares run from 0 to 1. A failure shows the figure, its
 * interval and the worst examples; a metric that was not measured fails too.
 */
public class EvaluationAssert extends AbstractAssert<EvaluationAssert, Evaluation> {
  private static final int WORST_SHOWN = 3;

  /** Public and not final, so that soft assertions can proxy it. */
  public EvaluationAssert(Evaluation actual) {
    super(actual, EvaluationAssert.class);
  }

  /** Starts asserting on an evaluation. */
  public static EvaluationAssert assertThat(Evaluation actual) {
    return new EvaluationAssert(actual);
  }

  /** Checks the mean F1 of ROUGE-1. */
  public EvaluationAssert hasRouge1AtLeast(double f1) {
    return hasAtLeast(Metric.ROUGE_1, f1);
  }

  /** Checks the mean F1 of ROUGE-2. */
  public EvaluationAssert hasRouge2AtLeast(double f1) {
    return hasAtLeast(Metric.ROUGE_2, f1);
  }

  /** Checks the mean F1 of ROUGE-L. */
  public EvaluationAssert hasRougeLAtLeast(double f1) {
    return hasAtLeast(Metric.ROUGE_L, f1);
  }

  /** Checks the mean F1 of ROUGE-Lsum. */
  public EvaluationAssert hasRougeLsumAtLeast(double f1) {
    return hasAtLeast(Metric.ROUGE_LSUM, f1);
  }

  /** Checks {@link Metric#BERT_SCORE}. */
  public EvaluationAssert hasBertScoreAtLeast(double f1) {
    return hasAtLeast(Metric.BERT_SCORE, f1);
  }

  /** Checks {@link Metric#FAITHFULNESS}. A failure quotes sentences beside their evidence. */
  public EvaluationAssert hasFaithfulnessAtLeast(double share) {
    return hasAtLeast(Metric.FAITHFULNESS, share);
  }

  /** Checks that its source supports every sentence of every summary. */
  public EvaluationAssert hasOnlySupportedSentences() {
    return hasFaithfulnessAtLeast(1);
  }

  /** Checks {@link Metric#COPY_RATE}. */
  public EvaluationAssert hasCopyRateBelow(double share) {
    return hasBelow(Metric.COPY_RATE, share);
  }

  /** Checks the share of repeated n-grams, for n from 1 to 4. */
  public EvaluationAssert hasRepetitionBelow(int n, double share) {
    return hasBelow(Metric.repetition(n), share);
  }

  /** Checks the share of n-grams that the source lacks, for n from 1 to 4. */
  public EvaluationAssert hasNoveltyAtLeast(int n, double share) {
    return hasAtLeast(Metric.novelty(n), share);
  }

  /** Checks that no summary has a name or number that its source lacks. */
  public EvaluationAssert hasNoUnsupportedNamesOrNumbers() {
    return check(Metric.UNSUPPORTED, value -> value == 0, "0", -1);
  }

  /** Checks a metric's value, whatever its interval. The bound itself passes. */
  public EvaluationAssert hasAtLeast(Metric metric, double least) {
    return check(metric, value -> value >= least, "at least " + least, 1);
  }

  /** Checks a metric's value, whatever its interval. The bound itself fails. */
  public EvaluationAssert hasBelow(Metric metric, double limit) {
    return check(metric, value -> value < limit, "below " + limit, -1);
  }

  /** Checks that the metric is higher than another system's, with p below 0.05. */
  public EvaluationAssert scoresHigherThan(Evaluation other, Metric metric) {
    Comparison comparison = compare(other, metric);
    boolean holds = comparison.isSignificant() && comparison.difference().value() > 0;
    return holds ? this : failAgainst(other, metric, comparison, "significantly higher");
  }

  /** Checks that the metric is not lower than another system's by more than chance explains. */
  public EvaluationAssert scoresNoLowerThan(Evaluation other, Metric metric) {
    Comparison comparison = compare(other, metric);
    boolean holds = !comparison.isSignificant() || comparison.difference().value() > 0;
    return holds ? this : failAgainst(other, metric, comparison, "no lower");
  }

  /** The sign is 1 where a low value is bad, and -1 where a high one is. */
  private EvaluationAssert check(Metric metric, DoublePredicate holds, String expected, int sign) {
    isNotNull();
    requireMeasured(actual, metric);
    if (!holds.test(actual.estimate(metric).value())) {
      failWithMessage(
          "%nExpecting %s to be %s, but it is%n  %s%nWorst examples:%n%s",
          metric.label(),
          expected,
          actual.estimate(metric),
          worst(metric, i -> sign * actual.examples().get(i).value(metric)));
    }
    return this;
  }

  private Comparison compare(Evaluation other, Metric metric) {
    isNotNull();
    requireMeasured(actual, metric);
    requireMeasured(other, metric);
    return actual.compare(other, metric);
  }

  private EvaluationAssert failAgainst(
      Evaluation other, Metric metric, Comparison comparison, String expected) {
    failWithMessage(
        "%nExpecting %s to be %s than that of %s, but the difference is%n  %s%nLargest losses:%n%s",
        metric.label(),
        expected,
        other.name(),
        comparison,
        worst(
            metric,
            i -> actual.examples().get(i).value(metric) - other.examples().get(i).value(metric)));
    return this;
  }

  private void requireMeasured(Evaluation evaluation, Metric metric) {
    if (!evaluation.has(metric)) {
      failWithMessage(
          "%n%s is undefined for %s: it lacks the summaries, references, sources or traces, or the evaluator was not given the metric or its model",
          metric.label(), evaluation.name());
    }
  }

  private String worst(Metric metric, IntToDoubleFunction goodness) {
    List<ScoredExample> examples = actual.examples();
    return IntStream.range(0, examples.size())
        .filter(i -> !Double.isNaN(goodness.applyAsDouble(i)))
        .boxed()
        .sorted(Comparator.comparingDouble(goodness::applyAsDouble))
        .limit(WORST_SHOWN)
        .map(i -> describe(examples.get(i), metric))
        .collect(joining());
  }

  private static String describe(ScoredExample scored, Metric metric) {
    Example example = scored.example();
    String reference =
        example.references().isEmpty()
            ? ""
            : "    reference: %s%n".formatted(Excerpts.of(example.summary()));
    return String.format(
        Locale.ROOT,
        "  %s: %.4f%s%n    summary:   %s%n%s%s",
        example.id(),
        scored.value(metric),
        scored.unsupported().isEmpty() ? "" : ", not in the source: " + scored.unsupported(),
        Excerpts.of(scored.summary()),
        reference,
        scored.factCheck().map(it -> Excerpts.unsupported(it, example.document())).orElse(""));
  }
}
