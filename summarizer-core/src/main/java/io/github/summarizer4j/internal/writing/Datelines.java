package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.internal.document.SourceSentence;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a news agency's opening, such as "Boston (CNN) -- ". */
final class Datelines {
  private static final Pattern DATELINE =
      Pattern.compile(
          "(?i)[^(\\n]{0,60}\\( ?(?:cnn[\\w. ]{0,16}|(?:reuters|ap|afp|upi)(?= ?\\)\\s*[-–—]))"
              + " ?\\)\\s*(?:[-–—]+\\s*)?");

  /**
   * Further into a text, what looks like one is part of its sentence, unless that runs straight on.
   */
  private static final int REACH = 200;

  private Datelines() {}

  /** The rest of a sentence that opens its text. */
  static Span after(String text, Span sentence) {
    Matcher dateline = DATELINE.matcher(text).region(sentence.start(), sentence.end());
    return dateline.lookingAt() ? new Span(dateline.end(), sentence.end()) : sentence;
  }

  /** The rest of any sentence, which is never empty. */
  static Span after(SourceSentence sentence) {
    Span rest = after(sentence.source(), sentence.span());
    boolean runsOn =
        rest.start() < rest.end()
            && sentence.source().startsWith(")", rest.start() - 1)
            && Character.isLetter(sentence.source().charAt(rest.start()));
    return runsOn || (sentence.span().start() < REACH && rest.start() < rest.end())
        ? rest
        : sentence.span();
  }
}
