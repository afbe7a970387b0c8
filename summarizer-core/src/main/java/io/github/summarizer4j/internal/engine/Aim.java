package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.SummaryOptions;

/**
 * How many words a summary should have.
 *
 * @param least so many are filled with whatever the text offers
 * @param words so many are filled while it has more to say
 * @param stated whether the caller chose the length
 * @param grown whether the text is longer than an article, or is several
 */
record Aim(int least, int words, boolean stated, boolean grown) {
  /** Up to here a text is an article, which gets the usual length. */
  static final int ARTICLE_WORDS = 2_500;

  /** Where the caller gave no length, a summary may be so many times its aim. */
  static final double LONGEST_UNASKED = 1.5;

  private static final int SENTENCE_WORDS = 25;

  /** Past an article, each doubling of this length adds one usual summary. */
  private static final double FIRST_STEP_WORDS = 1_000;

  private static final double MOST_USUAL_SUMMARIES = 5;

  /** Beyond this share of a text, a sentence has to earn its place. */
  private static final double FILLED_SHARE = 1 / 3.0;

  /** A generous maximum does not turn a summary into a copy. */
  private static final double LARGEST_SHARE = 0.5;

  /**
   * @param words of the text's content
   * @param usual the length of the model's own summaries
   */
  static Aim of(SummaryOptions options, Length limits, int words, int documents, int usual) {
    double limit = Math.min(limits.maxWords(), (double) SENTENCE_WORDS * limits.maxSentences());
    boolean limited = limit < Length.UNLIMITED;
    boolean grown = words > ARTICLE_WORDS || documents > 1;
    double aim = usual;
    if (limited) {
      aim = Math.max(usual, LARGEST_SHARE * words);
    } else if (grown) {
      double doublings = Math.log(Math.max(words / FIRST_STEP_WORDS, documents)) / Math.log(2);
      double longer = usual * Math.min(1 + doublings, MOST_USUAL_SUMMARIES);
      aim = Math.max(usual, Math.min(longer, FILLED_SHARE * words));
    }
    double wished =
        options.ratio().isPresent()
            ? limit
            : Math.min(options.minWords().orElse(0), LARGEST_SHARE * words);
    double least = Math.max(wished, Math.min(aim, FILLED_SHARE * words));
    return new Aim(
        (int) Math.max(1, Math.min(least, limit)),
        (int) Math.max(1, Math.min(Math.max(aim, wished), limit)),
        limited || options.minWords().isPresent(),
        grown);
  }

  /** Unless the caller chose a length, one that lets a summary have so many words and no more. */
  Aim asLongAs(int longest) {
    int aim = Math.max(1, (int) (longest / LONGEST_UNASKED));
    return stated || longest == 0 ? this : new Aim(aim, aim, false, grown);
  }
}
