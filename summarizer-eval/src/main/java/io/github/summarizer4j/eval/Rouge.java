package io.github.summarizer4j.eval;

import io.github.summarizer4j.SummarizerException;
import java.util.List;

/**
 * ROUGE (Lin 2004). On ASCII text with the same sentence breaks it equals Google's rouge-score;
 * other scripts keep their letters.
 *
 * <p>Immutable and thread-safe. Against several references, each kind of ROUGE takes the one that
 * gives it the best F1. A text without words scores 0, and one of over {@link #MAX_WORDS} is
 * refused with a {@link SummarizerException}.
 */
public final class Rouge {
  /** Subsequences take time in the product of two lengths: a few seconds at this one. */
  public static final int MAX_WORDS = 100_000;

  private static final Rouge STANDARD = new Rouge(true, true);

  private final boolean stem;
  private final boolean splitSentences;
  private final List<String> signatures;

  private Rouge(boolean stem, boolean splitSentences) {
    this.stem = stem;
    this.splitSentences = splitSentences;
    this.signatures = List.of(signature("1"), signature("2"), signature("L"), signature("Lsum"));
  }

  /** Stems words, and splits a text that has no line break into sentences. */
  public static Rouge standard() {
    return STANDARD;
  }

  /** Compares words as they are, but for their case. */
  public Rouge withoutStemming() {
    return new Rouge(false, splitSentences);
  }

  /** Ends sentences at line breaks only, as rouge-score does. This affects only ROUGE-Lsum. */
  public Rouge withoutSentenceSplitting() {
    return new Rouge(stem, false);
  }

  /** Scores a summary against one reference. */
  public RougeScores score(String summary, String reference) {
    Lexicon lexicon = new Lexicon(stem);
    Passage candidate = read(summary, lexicon);
    Passage target = read(reference, lexicon);
    NGrams unigrams = NGrams.unigrams(lexicon, candidate.words, target.words);
    Lcs lcs = new Lcs(lexicon);
    int length = candidate.words.length;
    int targetLength = target.words.length;
    int unionHits = unionHits(candidate, target, lcs, unigrams.counts(0));
    return new RougeScores(
        overlap(unigrams, signatures.get(0)),
        overlap(unigrams.longer(), signatures.get(1)),
        Score.of(
            lcs.length(target.words, candidate.words), length, targetLength, signatures.get(2)),
        Score.of(unionHits, length, targetLength, signatures.get(3)));
  }

  /**
   * Scores a summary against one or more references.
   *
   * @throws IllegalArgumentException if there is none
   */
  public RougeScores score(String summary, List<String> references) {
    return references.stream()
        .map(reference -> score(summary, reference))
        .reduce(RougeScores::max)
        .orElseThrow(Rouge::noReference);
  }

  /**
   * Returns ROUGE-N against one or more references.
   *
   * @throws IllegalArgumentException if n is below 1, or there is no reference
   */
  public Score rougeN(int n, String summary, List<String> references) {
    if (n < 1) {
      throw new IllegalArgumentException("n must be at least 1, but is " + n);
    }
    return references.stream()
        .map(reference -> rougeN(n, summary, reference))
        .reduce(Score::max)
        .orElseThrow(Rouge::noReference);
  }

  private Score rougeN(int n, String summary, String reference) {
    Lexicon lexicon = new Lexicon(stem);
    NGrams ngrams =
        NGrams.unigrams(lexicon, read(summary, lexicon).words, read(reference, lexicon).words);
    for (int length = 1; length < n && ngrams.of(0).length > 0; length++) {
      ngrams = ngrams.longer();
    }
    return overlap(ngrams, signature(Integer.toString(n)));
  }

  Lexicon newLexicon() {
    return new Lexicon(stem);
  }

  String signature(String kind) {
    return "rouge"
        + kind
        + (stem ? "|stem:porter" : "|stem:none")
        + "|refs:best"
        + (!kind.equals("Lsum") ? "" : splitSentences ? "|sentences:split" : "|sentences:lines");
  }

  private Passage read(String text, Lexicon lexicon) {
    Passage passage =
        new Passage(splitSentences ? Passage.summarySentences(text) : Passage.lines(text), lexicon);
    if (passage.words.length > MAX_WORDS) {
      throw new SummarizerException(
          "ROUGE takes texts of up to %d words, but this has %d"
              .formatted(MAX_WORDS, passage.words.length));
    }
    return passage;
  }

  private static Score overlap(NGrams ngrams, String signature) {
    return Score.of(ngrams.overlap(0, 1), ngrams.of(0).length, ngrams.of(1).length, signature);
  }

  /** Lin's union LCS (section 3.2). As in ROUGE-1.5.5, a word of the summary is matched once. */
  private static int unionHits(Passage candidate, Passage target, Lcs lcs, int[] unmatched) {
    int hits = 0;
    for (int[] sentence : target.sentences) {
      boolean[] used = new boolean[sentence.length];
      for (int[] other : candidate.sentences) {
        lcs.mark(sentence, other, used);
      }
      for (int i = 0; i < sentence.length; i++) {
        hits += used[i] && unmatched[sentence[i]]-- > 0 ? 1 : 0;
      }
    }
    return hits;
  }

  private static IllegalArgumentException noReference() {
    return new IllegalArgumentException("ROUGE needs at least one reference");
  }
}
