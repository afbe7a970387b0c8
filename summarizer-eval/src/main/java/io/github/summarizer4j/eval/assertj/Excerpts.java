package io.github.summarizer4j.eval.assertj;

import io.github.summarizer4j.FactCheck;
import io.github.summarizer4j.Span;
import io.github.summarizer4j.internal.text.Words;
import java.util.Locale;

/** Quotes texts in a failure's message. */
final class Excerpts {
  private static final int LONGEST = 400;

  private Excerpts() {}

  static String of(String text) {
    String line = Words.singleSpaced(text);
    return line.length() <= LONGEST ? line : line.substring(0, LONGEST) + "...";
  }

  /** Each unsupported sentence, above its nearest evidence. */
  static String unsupported(FactCheck check, String source) {
    StringBuilder text = new StringBuilder();
    for (FactCheck.Sentence sentence : check.unsupported()) {
      text.append(
          String.format(
              Locale.ROOT,
              "    unsupported (%.2f): %s%n",
              sentence.support(),
              of(sentence.text())));
      for (Span span : sentence.evidence()) {
        text.append("      the source says: %s%n".formatted(of(span.in(source))));
      }
      if (sentence.evidence().isEmpty()) {
        text.append("      the source says nothing like it%n".formatted());
      }
    }
    return text.toString();
  }
}
