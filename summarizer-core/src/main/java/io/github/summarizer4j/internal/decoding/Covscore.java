package io.github.summarizer4j.internal.decoding;

import java.nio.FloatBuffer;
import java.util.Arrays;

/**
 * How much of its attention a hypothesis has spent twice.
 *
 * @param coverage the sum of each earlier step's attention (equation 5.18)
 * @param overlap the sum of equation 5.20 over its steps
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Covscore(float[] coverage, float overlap) {
  static final Covscore NONE = new Covscore(new float[0], 0);

  /** A step that was skipped has no attention. */
  Covscore after(FloatBuffer attention) {
    float[] covered = Arrays.copyOf(coverage, Math.max(coverage.length, attention.limit()));
    float twice = 0;
    for (int m = 0; m < attention.limit(); m++) {
      float weight = attention.get(m);
      twice += weight < covered[m] ? weight : covered[m];
      covered[m] += weight;
    }
    return new Covscore(covered, overlap + twice);
  }
}
