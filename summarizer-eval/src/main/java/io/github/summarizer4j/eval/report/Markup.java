package io.github.summarizer4j.eval.report;

import java.util.Arrays;
import java.util.Locale;

/**
 * Builds HTML from literal templates. Every string that fills one is escaped, so text stays text.
 */
final class Markup {
  private final StringBuilder html = new StringBuilder();

  /** Appends a template in the syntax of {@link String#format}. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  Markup add(String template, Object... values) {
    Object[] escaped =
        Arrays.stream(values).map(v -> v instanceof Number ? v : escape(v.toString())).toArray();
    html.append(String.format(Locale.ROOT, template, escaped));
    return this;
  }

  private static String escape(String text) {
    StringBuilder escaped = new StringBuilder(text.length());
    text.codePoints()
        .forEach(
            c -> {
              switch (c) {
                case '&', '<', '>', '"', '\'' -> escaped.append("&#").append(c).append(';');
                // Half a surrogate pair cannot be written as UTF-8.
                default ->
                    escaped.appendCodePoint(
                        Character.getType(c) == Character.SURROGATE ? 0xFFFD : c);
              }
            });
    return escaped.toString();
  }

  @Override
  public String toString() {
    return html.toString();
  }
}
