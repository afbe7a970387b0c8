package io.github.summarizer4j.internal.clauses;

/**
 * What search pays for each liberty with the source, in units of log-probability. They were chosen
 * on validation data.
 */
final class Costs {
  static final float NEVER = Float.POSITIVE_INFINITY;

  /** Copying a sentence whole, which the model finds easiest and a reader gains least from. */
  static final float WHOLE_SENTENCE = 10;

  /** Ending a sentence. Without this reward, pruning favours the beams that copy on to its end. */
  static final float ENDING = -3;

  /** Leaving out a whole clause or aside. */
  static final float CLAUSE_CUT = 0;

  /** Leaving out words that usually are optional. */
  static final float DOUBTFUL_CUT = 1.5f;

  /** Opening inside a quotation. */
  static final float QUOTATION = 10;

  /** An "I" or "you" whose speaker is gone. */
  static final float SPEAKER_LOST = 25;

  /** A heading or caption. */
  static final float HEADING = 12;

  /** A "he" or "this" that follows another sentence than it does in the source. */
  static final float REFERENT_LOST = 25;

  /** Keeping "(pictured)". */
  static final float CAPTION = 20;

  /** Joining one sentence's subject to the verb of another with the same subject. */
  static final float FUSION = 0.5f;

  private Costs() {}
}
