package io.github.summarizer4j.clauses;

/** What search pays for each liberty with the source, in units of log-probability. */
final class Costs {
  static final float NEVER = Float.POSITIVE_INFINITY;

  /** Copying a sentence whole, which the model finds easiest and a reader gains least from. */
  static final float WHOLE_SENTENCE = tune("whole", 5);

  /** Leaving out a whole clause or aside. */
  static final float CLAUSE_CUT = tune("clause", 0);

  /** Leaving out words that usually are optional. */
  static final float DOUBTFUL_CUT = tune("doubtful", 1.5f);

  /** Stating what the source has someone say. */
  static final float ATTRIBUTION_CUT = tune("attribution", 1);

  /** Opening inside a quotation. */
  static final float QUOTATION = tune("quotation", 4);

  /** An "I" or "you" whose speaker is gone, or a question. */
  static final float SPEAKER_LOST = 10;

  /** A heading or caption. */
  static final float HEADING = tune("noverb", 6);

  /** A "he" or "this" that follows another sentence than it does in the source. */
  static final float REFERENT_LOST = tune("referent", 8);

  /** Keeping "(pictured)". */
  static final float CAPTION = 8;

  /** Joining one sentence's subject to the verb of another with the same subject. */
  static final float FUSION = tune("fusion", 0.5f);

  static float tune(String name, float value) {
    return Float.parseFloat(System.getProperty("t." + name, "" + value));
  }

  private Costs() {}
}
