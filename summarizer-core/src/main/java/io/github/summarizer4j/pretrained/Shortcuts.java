package io.github.summarizer4j.pretrained;

/**
 * Ways of doing less work, chosen on validation data. See docs/pretrained.md for what each gains.
 *
 * @param sourceTokens the most that the encoder reads
 * @param frequentTokens the size of the shortlist before a document's own tokens join it
 * @param margin how far a beam's log-probability may fall behind the best one's
 * @param copyCharge what a pruned search charges for leaving a copy of the source
 * @param draftRows the most positions in a run that checks drafts
 */
record Shortcuts(
    int sourceTokens, int frequentTokens, double margin, float copyCharge, int draftRows) {
  /** Only drafts, which change no result. */
  static final Shortcuts EXACT =
      new Shortcuts(Integer.MAX_VALUE, Integer.MAX_VALUE, Double.POSITIVE_INFINITY, 0, 8);

  static final Shortcuts BART = new Shortcuts(512, 8192, 1.5, 0.5f, 12);
  static final Shortcuts T5 = new Shortcuts(320, 8192, 1.5, 0.7f, 12);

  boolean prunes() {
    return Double.isFinite(margin);
  }

  Shortcuts withAllBeams() {
    return new Shortcuts(sourceTokens, frequentTokens, Double.POSITIVE_INFINITY, 0, draftRows);
  }
}
