package io.github.summarizer4j.train.internal.corpus;

import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.internal.loading.Tuning;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.tokens.Tokenizer;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds how a corpus's summaries are written, for a fine-tuned checkpoint to write likewise. */
public final class WritingLearner {
  private static final int ROWS = 2_000;

  /** Lets search run somewhat past the longest summary that training saw. */
  private static final double LENGTH_MARGIN = 1.3;

  /**
   * A word belongs to the style, and not to one text, if so many summaries add it to their text.
   */
  private static final int FEWEST_ADDITIONS = 3;

  /** A name that is added to a few texts of many is a slip, or knowledge that the texts lack. */
  private static final double NAME_SHARE = 0.02;

  private WritingLearner() {}

  public static Tuning.Writing learn(Corpus corpus, Tokenizer tokenizer, int beams) {
    IntSummaryStatistics words = new IntSummaryStatistics();
    IntSummaryStatistics tokens = new IntSummaryStatistics();
    Map<String, Integer> additions = new TreeMap<>();

    try (Stream<Example> rows = corpus.rows().filter(it -> !it.summary().isBlank()).limit(ROWS)) {
      for (Iterator<Example> next = rows.iterator(); next.hasNext(); ) {
        Example row = next.next();
        String summary = row.summary().strip();
        words.accept(Words.count(summary));
        tokens.accept(tokenizer.encode(summary).size());
        Set<String> read = new HashSet<>(Words.lowerCased(row.document()));
        Words.spans(summary).stream()
            .map(span -> span.in(summary))
            .distinct()
            .filter(it -> !read.contains(it.toLowerCase(Locale.ROOT)))
            .forEach(word -> additions.merge(word, 1, Integer::sum));
      }
    }
    additions.entrySet().removeIf(it -> !isOwn(it.getKey(), it.getValue(), words.getCount()));
    int usual = (int) Math.max(1, Math.round(words.getAverage()));
    return new Tuning.Writing(
        beams,
        (int) Math.ceil(LENGTH_MARGIN * tokens.getMax()) + 2,
        usual,
        Math.max(1, tokens.getAverage() / usual),
        List.copyOf(additions.keySet()));
  }

  /** A number is never the model's own. */
  private static boolean isOwn(String word, int additions, long rows) {
    return Character.isLetter(word.codePointAt(0))
        && additions >= FEWEST_ADDITIONS
        && (word.equals(word.toLowerCase(Locale.ROOT)) || additions >= NAME_SHARE * rows);
  }
}
