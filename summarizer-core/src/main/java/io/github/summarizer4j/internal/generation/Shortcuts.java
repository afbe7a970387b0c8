package io.github.summarizer4j.internal.generation;

/**
 * Ways of doing less work, chosen on validation data. See docs/pretrained.md for what each gains.
 *
 * @param sourceTokens the most that the encoder reads for a summary of the usual length
 * @param frequentTokens the size of the shortlist before a document's own tokens join it
 * @param draftRows the most positions in a run that checks drafts
 */
public record Shortcuts(int sourceTokens, int frequentTokens, Pruning pruning, int draftRows) {
  /**
   * Dropping beams, and what makes up for the lost rivals.
   *
   * @param margin how far a beam's log-probability may fall behind the best one's
   * @param copyCharge for leaving a copy of the source
   * @param stopCharge for stopping, for each unit of the length penalty's exponent above 1
   * @param contentWeight of the reward for words that the rater expects in a summary
   * @param stretch multiplies the checkpoint's minimum length, since the best beam stops early
   */
  public record Pruning(
      double margin, float copyCharge, float stopCharge, float contentWeight, double stretch) {
    public static final Pruning NONE = new Pruning(Double.POSITIVE_INFINITY, 0, 0, 0, 1);

    boolean isOn() {
      return Double.isFinite(margin);
    }
  }

  private static final int ALL = Integer.MAX_VALUE;
  private static final int GPU_DRAFT_ROWS = 32;

  /** Only drafts, which change no result. */
  public static final Shortcuts NONE = new Shortcuts(ALL, ALL, Pruning.NONE, 12);

  public static final Shortcuts BUNDLED = new Shortcuts(520, ALL, new Pruning(6, 0, 0, 0, 1), 8);

  public static final Shortcuts BART =
      new Shortcuts(320, 8192, new Pruning(1.5, 0.5f, 2, 2.5f, 1), 8);
  public static final Shortcuts SMALL_T5 =
      new Shortcuts(170, 8192, new Pruning(0.6, 0.8f, 3.5f, 2.5f, 1.7), 5);

  /** Not tuned: a larger T5 is given as much to read as BART. */
  public static final Shortcuts LARGE_T5 =
      new Shortcuts(BART.sourceTokens, 8192, SMALL_T5.pruning, 8);

  /** A prompt of this length is read in seconds. */
  public static final Shortcuts CHAT = new Shortcuts(1536, ALL, Pruning.NONE, 6);

  /** There a step's time is in its launches and transfers: rows and columns are nearly free. */
  public Shortcuts onGpu() {
    return new Shortcuts(sourceTokens, ALL, pruning, GPU_DRAFT_ROWS);
  }

  /** Without those that were learned from news. */
  public Shortcuts offNews() {
    return new Shortcuts(ALL, frequentTokens, Pruning.NONE, NONE.draftRows);
  }
}
