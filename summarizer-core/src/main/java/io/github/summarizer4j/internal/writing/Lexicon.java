package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.internal.text.NumberWords;
import io.github.summarizer4j.internal.text.StopWords;
import io.github.summarizer4j.internal.tokens.Pieces;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A set of lower-cased terms: words, and numbers with their inner points and commas. */
public final class Lexicon {
  private final String[] sorted;

  /** Whether each term is one token, so that no mere beginning of it is ever written. */
  private final boolean wholeTokens;

  /** Whether it also holds every word that is written in lower case, and is no number. */
  private final boolean open;

  /** The terms of a fine-tuned model's style, in their letter case. */
  private final NavigableSet<String> own;

  private Lexicon(Collection<String> terms, boolean wholeTokens, boolean open) {
    this(terms, wholeTokens, open, List.of());
  }

  private Lexicon(Collection<String> terms, boolean wholeTokens, boolean open, List<String> own) {
    this.own = new TreeSet<>(own);
    this.open = open;
    this.wholeTokens = wholeTokens;
    sorted = terms.toArray(String[]::new);
    Arrays.sort(sorted);
  }

  /** The terms of a text. */
  public static Lexicon of(String text) {
    Set<String> terms = new HashSet<>();
    for (int at = 0; at < text.length(); ) {
      int end = termEnd(text, at);
      terms.add(fold(text.substring(at, end)));
      at = Math.max(end, text.offsetByCodePoints(at, 1));
    }
    return new Lexicon(terms, /* wholeTokens= */ false, /* open= */ false);
  }

  /** The common words that training found, without those that are numbers. */
  public static Lexicon commonWords(List<String> learned) {
    return of(
        learned.stream()
            .filter(word -> !NumberWords.ALL.contains(word))
            .collect(Collectors.joining(" ")));
  }

  /**
   * The words that are neither names nor numbers. A vocabulary lists frequent tokens first, so a
   * word is common if it is a token in lower case before it is one in any other case.
   */
  public static Lexicon commonWords(Pieces pieces) {
    Set<String> seen = new HashSet<>(NumberWords.ALL);
    List<String> common = new ArrayList<>();
    for (int id = 0; id < pieces.size(); id++) {
      String piece = pieces.text(id);
      String word = piece.strip();
      if (piece.startsWith(" ")
          && seen.add(fold(word))
          && word.length() > 1
          && word.chars().allMatch(letter -> letter >= 'a' && letter <= 'z')) {
        common.add(word);
      }
    }
    return new Lexicon(common, /* wholeTokens= */ true, /* open= */ false);
  }

  /** For a model that gives names their capitals, so that a word without one is no name. */
  public Lexicon opened() {
    return new Lexicon(List.of(sorted), wholeTokens, /* open= */ true);
  }

  /** Adds the words of a fine-tuned model's style, such as the labels of a form. */
  public Lexicon with(List<String> ownWords) {
    List<String> words =
        ownWords.stream().filter(it -> !NumberWords.ALL.contains(fold(it))).toList();
    return new Lexicon(List.of(sorted), wholeTokens, open, words);
  }

  /** Whether a term, as it is written, is a common word. Only a sentence's first has a capital. */
  boolean isCommon(String term, boolean opensSentence) {
    if (own.contains(term) || (opensSentence && own.contains(fold(term)))) {
      return true;
    }
    return term.chars().skip(opensSentence ? 1 : 0).noneMatch(Character::isUpperCase)
        && (hasFormOf(fold(term))
            || (open
                && term.equals(fold(term))
                && !NumberWords.ALL.contains(term)
                && term.chars().noneMatch(Character::isDigit)));
  }

  /** Whether a common word begins so. */
  boolean beginsCommon(String prefix, boolean opensSentence) {
    return isCommon(prefix, opensSentence)
        || (!wholeTokens && hasTermStarting(prefix))
        || beginsOwn(prefix)
        || (opensSentence && beginsOwn(fold(prefix)));
  }

  private boolean beginsOwn(String prefix) {
    String next = own.ceiling(prefix);
    return next != null && next.startsWith(prefix);
  }

  static boolean isFunctionWord(String term) {
    return StopWords.contains(term) && !NumberWords.ALL.contains(term);
  }

  /** Lower case letter by letter, so that a prefix of a term stays a prefix. */
  static String fold(String term) {
    return term.toLowerCase(Locale.ROOT).replace('ς', 'σ');
  }

  /** Where the term that starts at {@code from} ends; {@code from} itself if none starts there. */
  static int termEnd(String text, int from) {
    int at = from;
    while (at < text.length()) {
      int next = text.codePointAt(at);
      boolean joinsDigits =
          at > from
              && at + 1 < text.length()
              && isDigitThenSeparator(text, at)
              && Character.isDigit(text.charAt(at + 1));
      if (!joinsDigits && !Pieces.isTermCharacter(next)) {
        break;
      }
      at += Character.charCount(next);
    }
    return at;
  }

  static boolean isDigitThenSeparator(String text, int separator) {
    return Character.isDigit(text.charAt(separator - 1))
        && ".,:".indexOf(text.charAt(separator)) >= 0;
  }

  boolean has(String term) {
    return Arrays.binarySearch(sorted, term) >= 0;
  }

  /** Whether a word is a function word, or one of these terms with or without a regular ending. */
  boolean hasFormOf(String word) {
    return has(word)
        || isFunctionWord(word)
        || (!NumberWords.ALL.contains(word) && hasStemOf(word));
  }

  private boolean hasStemOf(String word) {
    int ending =
        word.endsWith("ing")
            ? 3
            : word.endsWith("ed") ? 2 : word.endsWith("s") && !word.endsWith("ss") ? 1 : 0;
    String stem = word.substring(0, word.length() - ending);
    return ending > 0 && stem.length() > 2 && (has(stem) || (ending > 1 && has(stem + "e")));
  }

  boolean hasTermStarting(String prefix) {
    int found = Arrays.binarySearch(sorted, prefix);
    return found >= 0 || (~found < sorted.length && sorted[~found].startsWith(prefix));
  }
}
