package io.github.summarizer4j.internal.loading;

import io.github.summarizer4j.Style;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.tokens.Prompt;
import io.github.summarizer4j.internal.writing.Prompter;

/** What the general adapter is asked, in the words that it was trained on. */
public final class GeneralPrompts implements Prompter {
  private static final int USUAL_WORDS = 40;
  private static final int STEP_WORDS = 5;

  @Override
  public Prompt of(SummaryOptions options) {
    int words = options.maxWords().orElse(USUAL_WORDS);
    return new Prompt(
        options.style() == Style.TITLE ? title() : summary(words, options.focus().orElse("")),
        "",
        false);
  }

  public static String title() {
    return "Write a title: ";
  }

  /** The focus may be empty. */
  public static String summary(int words, String focus) {
    int rounded = STEP_WORDS * Math.max(1, Math.round(words / (float) STEP_WORDS));
    return "%sSummarize in %s words: "
        .formatted(focus.isBlank() ? "" : "Topic: " + focus.strip() + " ", rounded);
  }
}
