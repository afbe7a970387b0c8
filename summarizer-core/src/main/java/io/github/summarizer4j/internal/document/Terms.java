package io.github.summarizer4j.internal.document;

import io.github.summarizer4j.internal.text.PorterStemmer;
import io.github.summarizer4j.internal.text.StopWords;
import io.github.summarizer4j.internal.text.Words;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Numbers the stems of words, in order of first use. A term is the stem of a content word. */
public final class Terms {
  private static final int LONGEST_STEMMED = 40;
  private static final int LONGEST_FOREIGN_FUNCTION_WORD = 3;
  private static final int FIRST_AFTER_CYRILLIC = 0x0530;

  /** Transcripts are full of these. */
  private static final Set<String> FILLERS =
      Words.setOf(
          """
          actually alright basically don get going gonna got hmm huh kind know like maybe mean mm oh ok
          okay really right something sort thing things think uh um wanna well yeah yep yes""");

  private final boolean english;
  private final Map<String, Integer> byWord = new HashMap<>();
  private final Map<String, Integer> byStem = new HashMap<>();
  private final BitSet terms = new BitSet();

  private Terms(boolean english) {
    this.english = english;
  }

  public static Terms english() {
    return new Terms(true);
  }

  /** For want of a list, short words of the European alphabets are taken for function words. */
  public static Terms foreign() {
    return new Terms(false);
  }

  /** Returns the stem of each lower-cased word. */
  public int[] stems(List<String> words) {
    int[] stems = new int[words.size()];
    Arrays.setAll(stems, i -> byWord.computeIfAbsent(words.get(i), this::number));
    return stems;
  }

  /** Returns the distinct terms among lower-cased words, in order of their numbers. */
  public int[] of(List<String> words) {
    return among(stems(words));
  }

  /** The same among stems. */
  public int[] among(int[] stems) {
    int[] sorted = stems.clone();
    Arrays.sort(sorted);
    int count = 0;
    for (int stem : sorted) {
      if (isTerm(stem) && (count == 0 || sorted[count - 1] != stem)) {
        sorted[count++] = stem;
      }
    }
    return Arrays.copyOf(sorted, count);
  }

  /** Tells which lower-cased words have an English stem that some words have too. */
  public static Predicate<String> knownFrom(List<String> words) {
    Terms terms = english();
    terms.stems(words);
    int known = terms.count();
    return word -> terms.stems(List.of(word))[0] < known;
  }

  /** The words among some in lower case that are not English function words. */
  public static List<String> content(List<String> words) {
    return words.stream().filter(it -> !isFunctional(it)).toList();
  }

  private static boolean isFunctional(String word) {
    return StopWords.contains(word) || FILLERS.contains(word);
  }

  public boolean isTerm(int stem) {
    return terms.get(stem);
  }

  /** How many stems have a number. */
  public int count() {
    return byStem.size();
  }

  private int number(String word) {
    boolean looksFunctional =
        word.length() <= LONGEST_FOREIGN_FUNCTION_WORD && word.charAt(0) < FIRST_AFTER_CYRILLIC;
    boolean functional = isFunctional(word) || (!english && looksFunctional);
    String stem = functional || word.length() > LONGEST_STEMMED ? word : PorterStemmer.stem(word);
    int number = byStem.computeIfAbsent(stem, added -> byStem.size());
    if (!functional) {
      terms.set(number);
    }
    return number;
  }
}
