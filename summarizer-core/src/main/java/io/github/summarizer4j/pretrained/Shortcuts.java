package io.github.summarizer4j.pretrained;

/**
 * Ways of doing less work, chosen on validation data. See docs/pretrained.md for what each gains.
 *
 * @param sourceTokens the most that the encoder reads
 * @param frequentTokens the size of the shortlist before a document's own tokens join it
 * @param margin how far a beam's log-probability may fall behind the best one's
 * @param draftRows the most positions in a run that checks drafts
 */
record Shortcuts(int sourceTokens, int frequentTokens, double margin, int draftRows) {
  /** Only drafts, which change no result. */
  static final Shortcuts EXACT =
      new Shortcuts(Integer.MAX_VALUE, Integer.MAX_VALUE, Double.POSITIVE_INFINITY, 8);

  static final Shortcuts DEFAULT = new Shortcuts(512, 8192, 3, 8);
}
