package io.github.summarizer4j.eval;

import io.github.summarizer4j.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A run of two or more words that a summary shares with its source. */
public record Fragment(Span inSummary, Span inSource) {
  /** Takes the longest match at each point of the summary (Grusky et al. 2018). */
  static List<Fragment> find(String summary, String source) {
    Lexicon lexicon = new Lexicon(false);
    int[] written = lexicon.ids(summary);
    int[] original = lexicon.ids(source);
    // Chains each source word to its next occurrence.
    int[] first = new int[lexicon.size()];
    int[] next = new int[original.length];
    Arrays.fill(first, -1);
    for (int j = original.length - 1; j >= 0; j--) {
      next[j] = first[original[j]];
      first[original[j]] = j;
    }
    List<Span> writtenSpans = Terms.spans(summary);
    List<Span> originalSpans = Terms.spans(source);
    List<Fragment> fragments = new ArrayList<>();
    for (int i = 0; i < written.length; ) {
      int longest = 1;
      int start = -1;
      for (int j = first[written[i]]; j >= 0; j = next[j]) {
        int mismatch = Arrays.mismatch(written, i, written.length, original, j, original.length);
        int length = mismatch < 0 ? written.length - i : mismatch;
        if (length > longest) {
          longest = length;
          start = j;
        }
      }
      if (start >= 0) {
        fragments.add(
            new Fragment(run(writtenSpans, i, longest), run(originalSpans, start, longest)));
      }
      i += longest;
    }
    return fragments;
  }

  private static Span run(List<Span> words, int start, int length) {
    return new Span(words.get(start).start(), words.get(start + length - 1).end());
  }
}
