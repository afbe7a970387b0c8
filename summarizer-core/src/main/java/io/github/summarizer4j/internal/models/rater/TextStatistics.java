package io.github.summarizer4j.internal.models.rater;

import io.github.summarizer4j.internal.document.English;
import io.github.summarizer4j.internal.document.SentenceReader;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.document.Terms;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Counts over a whole text, which a network that reads a window of it cannot see for itself. */
public final class TextStatistics {
  private static final double DAMPING = 0.7;

  final List<SourceSentence> sentences;
  private final List<SourceSentence> englishSentences;
  final boolean english;
  final Terms terms;

  // By sentence.
  final int[][] stems;
  final int[][] distinctTerms;

  /** PageRank over the sentences' similarity, scaled so that it is 1 for a typical sentence. */
  final double[] ranks;

  /** The places of the first sentence of its document, and of the one after the last. */
  final int[] documentStarts;

  final int[] documentEnds;

  // By stem.
  final int[] counts;
  final int[] sentenceCounts;
  final int[] blockCounts;
  final int[] firstSentences;
  final int[] lastSentences;
  final BitSet speakers = new BitSet();
  final BitSet inHeadings = new BitSet();

  final int words;
  final float turnShare;
  final float quotedShare;

  public TextStatistics(List<SourceSentence> sentences, Runnable checkpoint) {
    this.sentences = sentences;
    int size = sentences.size();
    englishSentences = English.sentencesOf(sentences);
    english = !englishSentences.isEmpty();
    terms = english ? Terms.english() : Terms.foreign();
    stems = new int[size][];
    distinctTerms = new int[size][];
    Set<String> names = new HashSet<>();
    int turns = 0;
    int quoted = 0;
    for (int i = 0; i < size; i++) {
      checkpoint.run();
      SourceSentence sentence = sentences.get(i);
      stems[i] = terms.stems(sentence.words());
      distinctTerms[i] = terms.among(stems[i]);
      turns += sentence.context().isTurn() ? 1 : 0;
      quoted += sentence.context().quoteDepth() > 0 ? 1 : 0;
      if (names.add(sentence.context().speaker())) {
        mark(terms.stems(SentenceReader.words(sentence.context().speaker())), speakers);
      }
      if (sentence.isHeading()) {
        mark(distinctTerms[i], inHeadings);
      }
    }
    turnShare = turns / (float) size;
    quotedShare = quoted / (float) size;
    counts = new int[terms.count()];
    sentenceCounts = new int[terms.count()];
    blockCounts = new int[terms.count()];
    firstSentences = new int[terms.count()];
    lastSentences = new int[terms.count()];
    words = countStems();
    documentStarts = new int[size];
    documentEnds = new int[size];
    findDocuments();
    double[] restart = new double[size];
    Arrays.fill(restart, 1.0 / size);
    ranks =
        new SimilarityGraph(distinctTerms, terms.count()).pageRank(restart, DAMPING, checkpoint);
    Arrays.setAll(ranks, i -> ranks[i] * size);
  }

  public List<SourceSentence> englishSentences() {
    return englishSentences;
  }

  public int words() {
    return words;
  }

  /** Numbers stems as {@link #stems(int)} does. */
  public Terms terms() {
    return terms;
  }

  /** The stem of each word of the sentence at a place. */
  public int[] stems(int place) {
    return stems[place];
  }

  private int countStems() {
    int total = 0;
    for (int i = 0; i < stems.length; i++) {
      for (int stem : stems[i]) {
        boolean first = counts[stem]++ == 0;
        firstSentences[stem] = first ? i : firstSentences[stem];
        sentenceCounts[stem] += first || lastSentences[stem] != i ? 1 : 0;
        blockCounts[stem] += first || !inOneBlock(lastSentences[stem], i) ? 1 : 0;
        lastSentences[stem] = i;
      }
      total += stems[i].length;
    }
    return total;
  }

  /** Whether two places, which may lie outside the text, are in one paragraph, turn or item. */
  boolean inOneBlock(int earlier, int later) {
    return earlier >= 0
        && later < sentences.size()
        && sentences.get(earlier).document() == sentences.get(later).document()
        && sentences.get(earlier).context().block() == sentences.get(later).context().block();
  }

  private void findDocuments() {
    for (int start = 0, end = 1; start < sentences.size(); end++) {
      if (end == sentences.size()
          || sentences.get(end).document() != sentences.get(start).document()) {
        Arrays.fill(documentStarts, start, end, start);
        Arrays.fill(documentEnds, start, end, end);
        start = end;
      }
    }
  }

  private static void mark(int[] stems, BitSet marked) {
    for (int stem : stems) {
      marked.set(stem);
    }
  }
}
