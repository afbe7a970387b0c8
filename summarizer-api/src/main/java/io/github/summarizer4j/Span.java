package io.github.summarizer4j;

/**
 * A stretch of a text, in the offsets of {@link String#substring(int, int)}.
 *
 * @param start inclusive
 * @param end exclusive
 */
public record Span(int start, int end) {
  public Span {
    if (start < 0 || end < start) {
      throw new IllegalArgumentException("Not a span: " + start + " to " + end);
    }
  }

  /** Returns this stretch of the text that it was measured in. */
  public String in(String text) {
    return text.substring(start, end);
  }
}
