package io.github.summarizer4j.eval;

import java.util.List;
import java.util.Locale;

/**
 * What an {@link Evaluation} measures. Unless it says otherwise, a metric is a share from 0 to 1,
 * averaged over the examples for which it is defined.
 */
public enum Metric {
  /** F1, like the other kinds of ROUGE. */
  ROUGE_1("rouge1", "ROUGE-1"),
  ROUGE_2("rouge2", "ROUGE-2"),
  ROUGE_L("rougeL", "ROUGE-L"),
  ROUGE_LSUM("rougeLsum", "ROUGE-Lsum"),
  /** Of all summary sentences, those with a long common subsequence with a source sentence. */
  COPY_RATE("copyRate", "LCS copy rate"),
  /** Of all summary sentences, those that hold 90% or more of some source sentence, in order. */
  WHOLE_SENTENCE_RATE("wholeSentenceRate", "Whole-sentence rate"),
  /** The n-grams that repeat an earlier one, over the summary's length. */
  REPETITION_1("repetition1", "Repeated words"),
  REPETITION_2("repetition2", "Repeated 2-grams"),
  REPETITION_3("repetition3", "Repeated 3-grams"),
  REPETITION_4("repetition4", "Repeated 4-grams"),
  /** Of the summary's distinct n-grams, those that the source lacks. */
  NOVELTY_1("novelty1", "Words not in source"),
  NOVELTY_2("novelty2", "2-grams not in source"),
  NOVELTY_3("novelty3", "3-grams not in source"),
  NOVELTY_4("novelty4", "4-grams not in source"),
  /** Of the summary's distinct n-grams, those that every reference lacks. */
  REFERENCE_NOVELTY_1("referenceNovelty1", "Words not in reference"),
  REFERENCE_NOVELTY_2("referenceNovelty2", "2-grams not in reference"),
  REFERENCE_NOVELTY_3("referenceNovelty3", "3-grams not in reference"),
  REFERENCE_NOVELTY_4("referenceNovelty4", "4-grams not in reference"),
  /** The number of names and numbers in a summary that its source lacks. */
  UNSUPPORTED("unsupported", "Unsupported names, numbers"),
  /** The number of words in a summary, as white space separates them. */
  WORDS("words", "Words"),
  /** The summary's words over the source's. */
  COMPRESSION("compression", "Length over source's"),
  /** Over all traced steps, the mean share of probability given to the vocabulary. */
  BETA("beta", "Mean β");

  /** ROUGE-1, 2, L and Lsum. */
  public static final List<Metric> ROUGE = List.of(ROUGE_1, ROUGE_2, ROUGE_L, ROUGE_LSUM);

  static final int LONGEST_NGRAM = 4;

  private final String key;
  private final String label;

  Metric(String key, String label) {
    this.key = key;
    this.label = label;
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

  /** Writes a value as papers do: a share times 100, to two decimals. */
  public String format(double value) {
    boolean share = this != UNSUPPORTED && this != WORDS && this != BETA;
    return Double.isNaN(value)
        ? "-"
        : String.format(Locale.ROOT, "%.2f", share ? 100 * value : value);
  }

  private Metric ofLength(int n) {
    if (n < 1 || n > LONGEST_NGRAM) {
      throw new IllegalArgumentException("n must be from 1 to " + LONGEST_NGRAM + ", but is " + n);
    }
    return valueOf(name().replace('1', Character.forDigit(n, 10)));
  }
}
