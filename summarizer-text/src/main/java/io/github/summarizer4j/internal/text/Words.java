package io.github.summarizer4j.internal.text;

import io.github.summarizer4j.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Finds words: runs of letters, digits and combining marks, in any script. */
public final class Words {
  private Words() {}

  /** Returns where the words stand. */
  public static List<Span> spans(String text) {
    List<Span> words = new ArrayList<>();
    int start = -1;
    for (int at = 0; at < text.length(); ) {
      int codePoint = text.codePointAt(at);
      boolean inWord = Character.isLetterOrDigit(codePoint) || (start >= 0 && isMark(codePoint));
      if (inWord && start < 0) {
        start = at;
      } else if (!inWord && start >= 0) {
        words.add(new Span(start, at));
        start = -1;
      }
      at += Character.charCount(codePoint);
    }
    if (start >= 0) {
      words.add(new Span(start, text.length()));
    }
    return words;
  }

  /** Returns the words in lower case. */
  public static List<String> lowerCased(String text) {
    return spans(text).stream().map(word -> word.in(text).toLowerCase(Locale.ROOT)).toList();
  }

  /** The words of a list. A miss is several times as fast here as in {@link Set#of}'s sets. */
  public static Set<String> setOf(String list) {
    return Collections.unmodifiableSet(new HashSet<>(List.of(list.split("\\s"))));
  }

  /** Counts words as a word processor does: whatever white space separates. Limits use this. */
  public static int count(CharSequence text) {
    int count = 0;
    for (int at = 0; at < text.length(); at++) {
      if (!isSpace(text.charAt(at)) && (at == 0 || isSpace(text.charAt(at - 1)))) {
        count++;
      }
    }
    return count;
  }

  /** Returns the text with one space for each run of white space, and none at its ends. */
  public static String singleSpaced(String text) {
    StringBuilder line = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); at++) {
      if (!isSpace(text.charAt(at))) {
        if (!line.isEmpty() && isSpace(text.charAt(at - 1))) {
          line.append(' ');
        }
        line.append(text.charAt(at));
      }
    }
    return line.toString();
  }

  /** White space, counting no-break spaces, the next-line character and a byte order mark. */
  public static boolean isSpace(char c) {
    return (c <= ' ' || c >= 0x85)
        && (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x85 || c == 0xFEFF);
  }

  public static boolean isLineBreak(char c) {
    return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
  }

  /** Returns a stretch of a text without the white space at its ends. */
  public static Span trimmed(CharSequence text, int start, int end) {
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (end > start && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return new Span(start, end);
  }

  private static boolean isMark(int codePoint) {
    int type = Character.getType(codePoint);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }
}
