package io.github.summarizer4j.internal.text;

import java.util.Set;

/** Tokenized text writes a hyphen and a dash alike, as " - ". */
public final class Hyphens {
  private static final Set<String> SELDOM_IN_COMPOUNDS =
      Words.setOf(
          """
          a after although an and are as because but can could despite even had has have he including
          is it just she that the they though was were when where which while who whose will with
          would""");

  private Hyphens() {}

  /** Whether " - " is a dash, judged by the word after it. */
  public static boolean isDashBefore(String next) {
    return SELDOM_IN_COMPOUNDS.contains(next) || Words.spans(next).isEmpty();
  }
}
