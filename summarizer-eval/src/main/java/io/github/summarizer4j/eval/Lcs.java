package io.github.summarizer4j.eval;

/**
 * Longest common subsequences, 64 cells of the table at a time (Crochemore et al. 2001).
 *
 * <p>With t[i][j] the length for the first i words of one text and the first j of the other, a
 * column j is kept as bits: bit i is 0 where t[i + 1][j] exceeds t[i][j]. The table is filled in
 * bands of 64 rows, and one carry bit a column is all that passes from a band to the next. So the
 * table itself is never held. Not thread-safe.
 */
final class Lcs {
  /** For each word id, the rows of the current band that hold it; all zero between calls. */
  private final long[] rowsOfWord;

  private long[] columns = new long[Long.SIZE];

  /** For texts that the lexicon has already numbered. */
  Lcs(Lexicon lexicon) {
    this.rowsOfWord = new long[lexicon.size()];
  }

  int length(int[] first, int[] second) {
    long[] carries = new long[bands(second)];
    int length = 0;
    for (int band = 0; band < bands(first); band++) {
      length += Long.bitCount(~fill(first, band, second, carries, carries));
    }
    return length;
  }

  /**
   * Marks the words of {@code first} that one longest subsequence uses. Where several are as long,
   * it is the one that rouge-score finds, since ROUGE-Lsum depends on the choice.
   */
  void mark(int[] first, int[] second, boolean[] used) {
    int bands = bands(first);
    long[][] carries = new long[bands + 1][];
    carries[0] = new long[bands(second)];
    for (int band = 0; band < bands; band++) {
      carries[band + 1] = new long[bands(second)];
      fill(first, band, second, carries[band], carries[band + 1]);
    }
    int filled = bands - 1;
    for (int i = first.length - 1, j = second.length - 1; i >= 0 && j >= 0; ) {
      if (i / Long.SIZE < filled) {
        filled--;
        fill(first, filled, second, carries[filled], carries[filled + 1]);
      }
      if (first[i] == second[j]) {
        used[i--] = true;
        j--;
      } else if ((columns[j] >>> i & 1) == 0) {
        j--;
      } else {
        i--;
      }
    }
  }

  /** Fills {@link #columns} for one band of rows and returns the last column. */
  private long fill(int[] first, int band, int[] second, long[] carriesIn, long[] carriesOut) {
    if (columns.length < second.length) {
      columns = new long[second.length];
    }
    int start = band * Long.SIZE;
    int end = Math.min(first.length, start + Long.SIZE);
    for (int i = start; i < end; i++) {
      rowsOfWord[first[i]] |= 1L << i; // Shifts count modulo 64.
    }
    long column = -1;
    for (int block = 0; block < carriesIn.length; block++) {
      long in = carriesIn[block];
      long out = 0;
      int blockEnd = Math.min(second.length, (block + 1) * Long.SIZE);
      for (int j = block * Long.SIZE; j < blockEnd; j++) {
        long matches = column & rowsOfWord[second[j]];
        long sum = column + matches + (in >>> j & 1);
        out |= ((matches | (column & ~sum)) >>> (Long.SIZE - 1)) << j;
        column = sum | (column & ~matches);
        columns[j] = column;
      }
      carriesOut[block] = out;
    }
    for (int i = start; i < end; i++) {
      rowsOfWord[first[i]] = 0;
    }
    return column;
  }

  private static int bands(int[] text) {
    return (text.length + Long.SIZE - 1) / Long.SIZE;
  }
}
