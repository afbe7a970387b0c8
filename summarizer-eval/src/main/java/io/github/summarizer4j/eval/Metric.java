package io.github.summarizer4j.eval;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.data.Example;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Evaluation} measures: one of the constants, or {@linkplain #of your own}. Unless
 * it says otherwise, a constant is a share from 0 to 1, averaged over the examples for which it is
 * defined. Metrics with the same key are equal.
 */
public final class Metric {
  /** Filled as the constants below are made. */
  private static final Map<String, Metric> BUILT_IN = new LinkedHashMap<>();

  /** F1, like the other kinds of ROUGE. */
  public static final Metric ROUGE_1 = share("rouge1", "ROUGE-1");

  public static final Metric ROUGE_2 = share("rouge2", "ROUGE-2");

  public static final Metric ROUGE_L = share("rougeL", "ROUGE-L");

  public static final Metric ROUGE_LSUM = share("rougeLsum", "ROUGE-Lsum");

  /** F1 against the nearest reference. It needs {@link Evaluator.Builder#bertScorer}. */
  public static final Metric BERT_SCORE = share("bertScore", "BERTScore");

  /**
   * Of all summary sentences, those that their source supports. It needs {@link
   * Evaluator.Builder#factChecker}.
   */
  public static final Metric FAITHFULNESS = share("faithfulness", "Faithfulness");

  /** Of all summary sentences, those with a long common subsequence with a source sentence. */
  public static final Metric COPY_RATE = share("copyRate", "LCS copy rate");

  /** Of all summary sentences, those that hold 90% or more of some source sentence, in order. */
  public static final Metric WHOLE_SENTENCE_RATE =
      share("wholeSentenceRate", "Whole-sentence rate");

  /** The n-grams that repeat an earlier one, over the summary's length. */
  public static final Metric REPETITION_1 = share("repetition1", "Repeated words");

  public static final Metric REPETITION_2 = share("repetition2", "Repeated 2-grams");

  public static final Metric REPETITION_3 = share("repetition3", "Repeated 3-grams");

  public static final Metric REPETITION_4 = share("repetition4", "Repeated 4-grams");

  /** Of the summary's distinct n-grams, those that the source lacks. */
  public static final Metric NOVELTY_1 = share("novelty1", "Words not in source");

  public static final Metric NOVELTY_2 = share("novelty2", "2-grams not in source");

  public static final Metric NOVELTY_3 = share("novelty3", "3-grams not in source");

  public static final Metric NOVELTY_4 = share("novelty4", "4-grams not in source");

  /** Of the summary's distinct n-grams, those that every reference lacks. */
  public static final Metric REFERENCE_NOVELTY_1 =
      share("referenceNovelty1", "Words not in reference");

  public static final Metric REFERENCE_NOVELTY_2 =
      share("referenceNovelty2", "2-grams not in reference");

  public static final Metric REFERENCE_NOVELTY_3 =
      share("referenceNovelty3", "3-grams not in reference");

  public static final Metric REFERENCE_NOVELTY_4 =
      share("referenceNovelty4", "4-grams not in reference");

  /** The number of names and numbers in a summary that its source lacks. */
  public static final Metric UNSUPPORTED = number("unsupported", "Unsupported names, numbers");

  /** The number of words in a summary, as white space separates them. */
  public static final Metric WORDS = number("words", "Words");

  /** The summary's words over the source's. */
  public static final Metric COMPRESSION = share("compression", "Length over source's");

  /** Over all traced steps, the mean share of probability given to the vocabulary. */
  public static final Metric BETA = number("beta", "Mean β");

  /** ROUGE-1, 2, L and Lsum. */
  public static final List<Metric> ROUGE = List.of(ROUGE_1, ROUGE_2, ROUGE_L, ROUGE_LSUM);

  static final int LONGEST_NGRAM = 4;

  /** A report's JSON has these beside the metrics' keys. */
  private static final Set<String> RESERVED = Set.of("name", "examples", "system", "minus");

  private final String key;
  private final String label;
  private final boolean share;
  private final @Nullable ToDoubleBiFunction<Example, String> function;

  private Metric(
      String key,
      String label,
      boolean share,
      @Nullable ToDoubleBiFunction<Example, String> function) {
    this.key = key;
    this.label = label;
    this.share = share;
    this.function = function;
  }

  /**
   * Defines a metric of your own, for {@link Evaluator.Builder#metric}. Its value is the mean over
   * the examples.
   *
   * @param name its key and its label
   * @param function measures a summary of an example; NaN leaves the example out
   * @throws IllegalArgumentException if the name is blank, or that of a built-in metric
   */
  public static Metric of(String name, ToDoubleBiFunction<Example, String> function) {
    if (name.isBlank() || BUILT_IN.containsKey(name) || RESERVED.contains(name)) {
      throw new IllegalArgumentException("A metric cannot be named \"" + name + "\"");
    }
    return new Metric(name, name, false, Objects.requireNonNull(function, "function"));
  }

  /** Returns the built-in metrics, in the order of a report. */
  public static Metric[] values() {
    return BUILT_IN.values().toArray(Metric[]::new);
  }

  /** Returns the repetition of n-grams, for n from 1 to 4. */
  public static Metric repetition(int n) {
    return REPETITION_1.ofLength(n);
  }

  /** Returns the novelty of n-grams against the source, for n from 1 to 4. */
  public static Metric novelty(int n) {
    return NOVELTY_1.ofLength(n);
  }

  /** Returns the novelty of n-grams against the references, for n from 1 to 4. */
  public static Metric referenceNovelty(int n) {
    return REFERENCE_NOVELTY_1.ofLength(n);
  }

  /** Returns its name in JSON and in signatures. */
  public String key() {
    return key;
  }

  /** Returns its name in tables. */
  public String label() {
    return label;
  }

  /** Whether it is one of the constants. */
  public boolean isBuiltIn() {
    return function == null;
  }

  /** Writes a value as papers do: to two decimals, and a built-in share times 100. */
  public String format(double value) {
    return Double.isNaN(value)
        ? "-"
        : String.format(Locale.ROOT, "%.2f", share ? 100 * value : value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Metric metric && key.equals(metric.key);
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }

  @Override
  public String toString() {
    return key;
  }

  /** Runs a user's metric. */
  Ratio measure(Example example, String summary) {
    double value = Objects.requireNonNull(function).applyAsDouble(example, summary);
    if (Double.isInfinite(value)) {
      throw new SummarizerException(key + " is infinite; NaN would leave the example out");
    }
    return Double.isNaN(value) ? Ratio.UNDEFINED : Ratio.of(value);
  }

  private static Metric share(String key, String label) {
    return BUILT_IN.computeIfAbsent(key, unused -> new Metric(key, label, true, null));
  }

  private static Metric number(String key, String label) {
    return BUILT_IN.computeIfAbsent(key, unused -> new Metric(key, label, false, null));
  }

  private Metric ofLength(int n) {
    if (n < 1 || n > LONGEST_NGRAM) {
      throw new IllegalArgumentException("n must be from 1 to " + LONGEST_NGRAM + ", but is " + n);
    }
    return Objects.requireNonNull(BUILT_IN.get(key.replace('1', Character.forDigit(n, 10))));
  }
}
