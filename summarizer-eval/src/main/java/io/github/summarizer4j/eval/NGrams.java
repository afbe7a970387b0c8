package io.github.summarizer4j.eval;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The n-grams of a few texts, numbered from 0 so that equal n-grams share a number. */
final class NGrams {
  /** An odd factor keeps keys distinct, and spreads ids that {@link Long#hashCode} would cancel. */
  private static final long SPREAD = 0x9E3779B97F4A7C15L;

  private final int[][] words;
  private final int[][] ids;
  private final int n;
  private final int size;

  private NGrams(int[][] words, int[][] ids, int n, int size) {
    this.words = words;
    this.ids = ids;
    this.n = n;
    this.size = size;
  }

  static NGrams unigrams(Lexicon lexicon, int[]... texts) {
    return new NGrams(texts, texts, 1, lexicon.size());
  }

  /** Returns the n-grams that are one word longer: each is one of these and the word after it. */
  NGrams longer() {
    Map<Long, Integer> numbers = new HashMap<>(256);
    int[][] longer = new int[ids.length][];
    for (int text = 0; text < ids.length; text++) {
      longer[text] = new int[Math.max(0, ids[text].length - 1)];
      for (int i = 0; i < longer[text].length; i++) {
        long key = ((long) ids[text][i] << Integer.SIZE | words[text][i + n]) * SPREAD;
        Integer known = numbers.putIfAbsent(key, numbers.size());
        longer[text][i] = known != null ? known : numbers.size() - 1;
      }
    }
    return new NGrams(words, longer, n + 1, numbers.size());
  }

  /** Returns a text's n-grams in order. */
  int[] of(int text) {
    return ids[text];
  }

  /** Returns how often each n-gram occurs in a text. */
  int[] counts(int text) {
    int[] counts = new int[size];
    for (int id : ids[text]) {
      counts[id]++;
    }
    return counts;
  }

  int[] distinct(int text) {
    return Arrays.stream(ids[text]).distinct().toArray();
  }

  /** Counts the n-grams that two texts share, each no more often than both have it. */
  int overlap(int first, int second) {
    int[] unmatched = counts(first);
    int overlap = 0;
    for (int id : ids[second]) {
      overlap += unmatched[id]-- > 0 ? 1 : 0;
    }
    return overlap;
  }
}
