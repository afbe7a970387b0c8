package io.github.summarizer4j.internal.document;

/**
 * What a summary is expected to hold of one sentence. The arrays have a value for each word.
 *
 * @param point near 1 for the text's main point, and near a half for what a summary should add
 * @param action the chance that it gives someone a task
 * @param caveat the chance that it overturns, limits or disowns what another sentence states
 * @param stems numbered alike in all sentences of a text
 * @param once the chance that a summary has the word's stem
 * @param again the chance that one which has the stem has it once more
 * @param pairs the chance that a summary has the two words that end here
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Rating(
    float point,
    float action,
    float caveat,
    int[] stems,
    float[] once,
    float[] again,
    float[] pairs) {
  /** Of a sentence that was not worth reading. */
  public static final Rating NONE =
      new Rating(0, 0, 0, new int[0], new float[0], new float[0], new float[0]);
}
