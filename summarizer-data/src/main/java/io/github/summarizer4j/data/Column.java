package io.github.summarizer4j.data;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A part that a column plays, with the names that it goes by, likeliest first.
 *
 * @param role how messages speak of it
 */
record Column(String role, List<String> names) {
  static final Column ID = usual("id", "id article_id doc_id document_id");
  static final Column DOCUMENT =
      usual(
          "document",
          "article document text dialogue article_text review_text review_body body content report"
              + " review transcript input source src");
  static final Column REFERENCE =
      usual(
          "reference",
          "highlights references reference reference_summary summary summaries target abstract"
              + " abstract_text tldr headline output tgt");
  static final Column PREDICTION =
      usual("prediction", "prediction generated_summary candidate hypothesis decoded summary");

  private static Column usual(String role, String names) {
    return new Column(role, List.of(names.split(" ", -1)));
  }

  Column named(String name) {
    return new Column(role, List.of(name));
  }

  /** Finds this column in a header, whatever its case, spaces and punctuation. */
  Optional<String> findIn(Collection<String> header) {
    for (String name : names) {
      if (header.contains(name)) {
        return Optional.of(name);
      }
      for (String candidate : header) {
        if (key(candidate).equals(key(name))) {
          return Optional.of(candidate);
        }
      }
    }
    return Optional.empty();
  }

  /** Whether a list in the column so named holds the sentences of one summary, not several. */
  static boolean listsSentences(String name) {
    return key(name).equals("highlights") || key(name).startsWith("abstract");
  }

  private static String key(String name) {
    StringBuilder key = new StringBuilder();
    name.codePoints().filter(Character::isLetterOrDigit).forEach(key::appendCodePoint);
    return key.toString().toLowerCase(Locale.ROOT);
  }
}
