package io.github.summarizer4j.internal.clauses;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.internal.text.Hyphens;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * A word or a punctuation mark of the source. "4,317", "U.S." and "well-known" are one word each.
 *
 * @param text in lower case, with straight apostrophes
 * @param token the position of its first token in the source
 * @param classes the {@linkplain WordClass#bit bits} of its classes
 */
record Word(
    String text,
    int token,
    int classes,
    boolean isMark,
    boolean isBreak,
    boolean isAdverb,
    boolean looksLikeVerb) {
  private static final String MARKS = ",;:()[]\"“”‘’'`.!?–—…";
  private static final String QUOTES = "\"“”‘’'`";
  private static final Set<String> CLITICS = Set.of("s", "re", "ve", "ll", "d", "m");

  /** A comma, dash, colon, semicolon or opening bracket. */
  private static final Set<String> BREAKS = Set.of(",", ";", ":", "(", "--", "-", "–", "—");

  /** The rules ask the same of a word many times over, so it is worked out once. */
  static Word of(String text, int token) {
    int classes = WordClass.of(text);
    boolean mark = true;
    for (int at = 0; mark && at < text.length(); at++) {
      mark = !Character.isLetterOrDigit(text.codePointAt(at));
    }
    boolean past =
        text.endsWith("ed")
            && text.length() > 3
            && !text.contains("-")
            && (classes & WordClass.FALSE_PAST.bit()) == 0;
    return new Word(
        text,
        token,
        classes,
        mark,
        mark && BREAKS.contains(text),
        (classes & WordClass.ADVERB.bit()) != 0 || (text.endsWith("ly") && text.length() > 6),
        (classes & (WordClass.AUXILIARY.bit() | WordClass.VERB.bit())) != 0 || past);
  }

  /** Groups the tokens {@code from} to {@code to}, exclusive. */
  static List<Word> group(String source, List<Span> tokens, int from, int to) {
    List<Word> words = new ArrayList<>();
    int first = from;
    for (int at = from + 1; at <= to; at++) {
      if (at == to || !joins(source, tokens, at, from, to)) {
        String text =
            source
                .substring(tokens.get(first).start(), tokens.get(at - 1).end())
                .toLowerCase(Locale.ROOT)
                .replace('’', '\'')
                .replace(" ", "");
        words.add(of(text, first));
        first = at;
      }
    }
    return words;
  }

  boolean is(WordClass wordClass) {
    return (classes & wordClass.bit()) != 0;
  }

  boolean is(WordClass one, WordClass other) {
    return is(one) || is(other);
  }

  boolean is(WordClass... any) {
    int bits = 0;
    for (WordClass wordClass : any) {
      bits |= wordClass.bit();
    }
    return (classes & bits) != 0;
  }

  boolean hasClass() {
    return classes != 0;
  }

  boolean is(String spelling) {
    return text.equals(spelling);
  }

  boolean isQuote() {
    return isMark() && !text.isEmpty() && QUOTES.indexOf(text.charAt(0)) >= 0;
  }

  boolean isDash() {
    return isBreak && !",;:(".contains(text);
  }

  boolean isNumber() {
    return !text.isEmpty() && text.chars().allMatch(Character::isDigit);
  }

  boolean isPreposition() {
    return is(WordClass.PREPOSITION, WordClass.PLACE) || is(WordClass.ADJUNCT);
  }

  /** For a verb. */
  boolean isPast() {
    return is(WordClass.AUXILIARY) ? is("was") || is("were") || is("had") : !text.endsWith("s");
  }

  /** Whether the token at {@code at} belongs to the same word as the one before it. */
  private static boolean joins(String source, List<Span> tokens, int at, int from, int to) {
    String before = tokens.get(at - 1).in(source);
    String here = tokens.get(at).in(source);
    if (isSpacedHyphen(source, tokens, at, from, to)
        || isSpacedHyphen(source, tokens, at - 1, from, to)
        || (isApostrophe(before) && CLITICS.contains(here) && touches(tokens, at))) {
      return true;
    }
    if (!touches(tokens, at)) {
      // Tokenized text has "did n't".
      return source.startsWith("n't", tokens.get(at).start())
          || source.startsWith("n’t", tokens.get(at).start());
    }
    if (isMarkToken(here)) {
      return isInner(source, tokens, at, from, to) || (here.equals(".") && at + 2 < to);
    }
    return !isMarkToken(before) || isInner(source, tokens, at - 1, from, to);
  }

  /** A mark with a letter or digit right on each side. */
  private static boolean isInner(String source, List<Span> tokens, int at, int from, int to) {
    return at > from
        && at + 1 < to
        && touches(tokens, at)
        && touches(tokens, at + 1)
        && (":.'’".contains(tokens.get(at).in(source)) || isThousandsComma(source, tokens.get(at)))
        && !isMarkToken(tokens.get(at - 1).in(source))
        && !isMarkToken(tokens.get(at + 1).in(source));
  }

  /** Tokenized text has "well - known", and only the next word tells that from a dash. */
  private static boolean isSpacedHyphen(
      String source, List<Span> tokens, int at, int from, int to) {
    return at > from
        && at + 1 < to
        && tokens.get(at).in(source).equals("-")
        && source.charAt(tokens.get(to - 1).start() - 1) == ' '
        && !Hyphens.isDashBefore(tokens.get(at + 1).in(source));
  }

  private static boolean isThousandsComma(String source, Span token) {
    return token.in(source).equals(",") && Character.isDigit(source.charAt(token.end()));
  }

  private static boolean touches(List<Span> tokens, int at) {
    return tokens.get(at - 1).end() >= tokens.get(at).start();
  }

  private static boolean isMarkToken(String token) {
    return !token.isEmpty() && MARKS.indexOf(token.charAt(0)) >= 0;
  }

  private static boolean isApostrophe(String token) {
    return token.equals("'") || token.equals("’");
  }
}
