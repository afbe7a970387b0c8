package io.github.summarizer4j.internal.models.pointer;

import io.github.summarizer4j.internal.tensor.Feed;
import io.github.summarizer4j.internal.tensor.Inputs;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.Arrays;
import java.util.List;

/**
 * Tells attention where the output so far stands in the source, so that copying works from the
 * first steps of training. For each source position: whether the one, two and three tokens before
 * it end the output, and whether the bigram that ends there has been written.
 *
 * @param features [B, T, 4, M]
 * @param written [B, 1, M] the last feature after the last position, to carry on
 */
record CopyMatches(Tensor features, Tensor written) {
  static final int SIZE = 4;
  static final String WRITTEN = "state.written";

  static final String SOURCE_KEYS = "source.ngrams";
  private static final String TARGET_KEYS = "target.ngrams";
  private static final int[] ORDERS = {1, 2, 3, 2};
  private static final long NEVER_MATCHES = Ngrams.NONE - 1;

  static CopyMatches of(Inputs inputs) {
    Tensor equal = inputs.indices(TARGET_KEYS).equalTo(inputs.indices(SOURCE_KEYS));
    Tensor justWritten = equal.sliceFrom(2, SIZE - 1).squeeze(2);
    Tensor written = justWritten.cumulativeSum(1).plus(inputs.floats(WRITTEN)).clamp(0, 1);
    Tensor features = equal.slice(2, 0, SIZE - 1).concat(2, written.unsqueeze(2));
    return new CopyMatches(features, written.sliceFrom(1, -1));
  }

  /** [B, T, M] 1 where the bigram that ends the output ends in the source. */
  static Tensor justWritten(Inputs inputs) {
    return inputs
        .indices(TARGET_KEYS)
        .sliceFrom(2, SIZE - 1)
        .equalTo(inputs.indices(SOURCE_KEYS).sliceFrom(2, SIZE - 1))
        .squeeze(2);
  }

  static void feedSources(List<SourceIds> sources, Feed feed) {
    int width = SourceFeed.width(sources);
    long[] keys = new long[sources.size() * SIZE * width];
    Arrays.fill(keys, NEVER_MATCHES);
    for (int b = 0; b < sources.size(); b++) {
      int[] ids = sources.get(b).ids();
      for (int feature = 0; feature < SIZE; feature++) {
        int before = feature < SIZE - 1 ? 1 : 0;
        for (int m = ORDERS[feature] - 1 + before; m < ids.length; m++) {
          keys[(b * SIZE + feature) * width + m] = Ngrams.key(ids, m - before, ORDERS[feature]);
        }
      }
    }
    feed.indices(SOURCE_KEYS, keys, sources.size(), 1, SIZE, width);
  }

  static void feedHistories(List<int[]> histories, int steps, Feed feed) {
    long[] keys = new long[histories.size() * steps * SIZE];
    int at = 0;
    for (int[] history : histories) {
      for (int t = history.length - steps; t < history.length; t++) {
        for (int order : ORDERS) {
          keys[at++] = Ngrams.key(history, t, order);
        }
      }
    }
    feed.indices(TARGET_KEYS, keys, histories.size(), steps, SIZE, 1);
  }
}
