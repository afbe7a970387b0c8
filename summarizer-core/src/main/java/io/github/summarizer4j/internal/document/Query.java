package io.github.summarizer4j.internal.document;

import io.github.summarizer4j.internal.text.Words;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How much each sentence of a text says of a focus or a question, by stems and by synonyms. */
public final class Query {
  private static final int MOST_TERMS = 32;

  /**
   * Words no more alike than the first are unrelated, and those as alike as the second synonyms.
   */
  private static final double UNRELATED = 0.33;

  private static final double SYNONYMOUS = 0.7;

  // What a word counts for where it is not the query's own, or not in the sentence itself.
  private static final double AS_SYNONYM = 0.85;
  private static final double IN_CONTEXT = 0.8;
  private static final double NEARBY = 0.5;

  /** They frame a question, and name nothing that the text has to mention. */
  private static final Set<String> FRAMING =
      Words.setOf(
          """
          according allowed anybody anyone anything cause caused causes deadline document else exactly
          happen happened happens long mention mentioned people please possible reason said say says
          someone take takes tell text use used want wants""");

  private final List<SourceSentence> text;
  private final WordMeanings meanings;
  private final Terms terms = Terms.english();
  private final Map<Integer, String> wanted = new LinkedHashMap<>();
  private final Map<String, double[]> matchesByWord = new HashMap<>();
  private final double[] relevance;
  private final double coverage;

  public Query(
      String phrase, List<SourceSentence> text, WordMeanings meanings, Runnable checkpoint) {
    this.text = text;
    this.meanings = meanings;
    List<String> words = SentenceReader.words(phrase);
    int[] stems = terms.stems(words);
    for (int i = 0; i < stems.length && wanted.size() < MOST_TERMS; i++) {
      if (terms.isTerm(stems[i]) && !FRAMING.contains(words.get(i))) {
        wanted.putIfAbsent(stems[i], words.get(i));
      }
    }
    double[][] own = new double[text.size()][];
    for (int place = 0; place < own.length; place++) {
      checkpoint.run();
      own[place] = matches(text.get(place).words());
    }
    double[] weights = weights(own);
    relevance = new double[text.size()];
    Arrays.setAll(relevance, place -> relevance(place, own, weights));
    double[] anywhere = new double[weights.length];
    matchesByWord.values().forEach(matches -> raise(anywhere, matches, 1));
    coverage = weighted(anywhere, weights);
  }

  /** The share of the query, from 0 to 1, that the text speaks of anywhere. */
  double coverage() {
    return coverage;
  }

  /** The share of the query, from 0 to 1, that the sentence at a place speaks of. */
  public double relevance(int place) {
    return relevance[place];
  }

  /** Whether it has no content word, as "Why?" has none. */
  boolean isEmpty() {
    return wanted.isEmpty();
  }

  /** A term counts for more the rarer it is, in the language and in the text. They sum to 1. */
  private double[] weights(double[][] own) {
    double[] weights = wanted.values().stream().mapToDouble(meanings::rarity).toArray();
    for (int t = 0; t < weights.length; t++) {
      int term = t;
      double share = Arrays.stream(own).mapToDouble(it -> it[term]).average().orElse(0);
      weights[t] = weights[t] * weights[t] * (1 - 0.9 * Math.sqrt(share));
    }
    double sum = Math.max(Arrays.stream(weights).sum(), Double.MIN_NORMAL);
    return Arrays.stream(weights).map(weight -> weight / sum).toArray();
  }

  private double relevance(int place, double[][] own, double[] weights) {
    SourceSentence sentence = text.get(place);
    Context context = sentence.context();
    double[] best = own[place].clone();
    raise(best, matches(SentenceReader.words(context.speaker())), IN_CONTEXT);
    raise(best, matches(context.heading()), IN_CONTEXT);
    raise(best, matches(context.leadIn()), IN_CONTEXT);
    if (place > 0 && text.get(place - 1).isQuestion()) {
      raise(best, own[place - 1], IN_CONTEXT); // An answer seldom repeats its question.
    }
    if (Arrays.stream(best).anyMatch(match -> match > 0)) {
      for (int other = Math.max(0, place - 2); other < Math.min(own.length, place + 2); other++) {
        raise(best, own[other], NEARBY);
      }
    }
    return weighted(best, weights);
  }

  private static double weighted(double[] matches, double[] weights) {
    double sum = 0;
    for (int t = 0; t < weights.length; t++) {
      sum += weights[t] * matches[t];
    }
    return sum;
  }

  private double[] matches(@Nullable SourceSentence sentence) {
    return matches(sentence == null ? List.of() : sentence.words());
  }

  /** For each of the query's terms, how well the best of some words stands for it. */
  private double[] matches(List<String> words) {
    double[] best = new double[wanted.size()];
    words.forEach(word -> raise(best, matchesByWord.computeIfAbsent(word, this::matchesOfWord), 1));
    return best;
  }

  private double[] matchesOfWord(String word) {
    int stem = terms.stems(List.of(word))[0];
    return wanted.entrySet().stream()
        .mapToDouble(
            term ->
                term.getKey() == stem ? 1 : terms.isTerm(stem) ? near(term.getValue(), word) : 0)
        .toArray();
  }

  private double near(String word, String other) {
    double nearness = (meanings.similarity(word, other) - UNRELATED) / (SYNONYMOUS - UNRELATED);
    return AS_SYNONYM * Math.max(0, Math.min(1, nearness));
  }

  private static void raise(double[] best, double[] matches, double share) {
    for (int t = 0; t < best.length; t++) {
      best[t] = Math.max(best[t], share * matches[t]);
    }
  }
}
