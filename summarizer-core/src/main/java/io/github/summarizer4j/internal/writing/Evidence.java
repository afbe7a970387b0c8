package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.internal.clauses.Claim;
import io.github.summarizer4j.internal.clauses.Cut;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The words that a written sentence takes, in order, from one sentence of the source.
 *
 * @param kept their places in the source sentence, with the marks between neighbours
 * @param written their places in the written one, likewise
 */
record Evidence(SourceSentence sentence, Claim claim, BitSet kept, BitSet written) {
  /**
   * A run of letters or digits. Texts differ in how they join these, as "20 - year - old" shows.
   */
  private record Piece(String stem, int word, boolean content) {}

  /** Takes the longest shared runs first, among the written words that are not yet taken. */
  static Evidence of(SourceSentence sentence, Claim written, BitSet taken, Discourse discourse) {
    Claim claim = discourse.claim(sentence);
    Evidence evidence = new Evidence(sentence, claim, new BitSet(), new BitSet());
    List<Piece> free = pieces(written, discourse);
    free.replaceAll(it -> taken.get(it.word) ? new Piece("", it.word, false) : it);
    evidence.match(pieces(claim, discourse).toArray(Piece[]::new), free.toArray(Piece[]::new));
    return evidence;
  }

  private static List<Piece> pieces(Claim claim, Discourse discourse) {
    List<Piece> pieces = new ArrayList<>();
    for (int word = 0; word < claim.words().size(); word++) {
      boolean content = Discourse.isContent(claim.words().get(word));
      for (String piece : Words.lowerCased(claim.words().get(word))) {
        pieces.add(new Piece(discourse.stem(piece), word, content));
      }
    }
    return pieces;
  }

  /** Ratcliff and Obershelp's pattern matching: the longest run, then each side of it. */
  private void match(Piece[] source, Piece[] own) {
    int best = 0;
    int end = 0;
    int ownEnd = 0;
    int[] runs = new int[own.length + 1];
    int shortest = kept.isEmpty() ? 2 : 1;
    for (int i = 0; i < source.length; i++) {
      for (int j = own.length - 1; j >= 0; j--) {
        int run = source[i].stem.equals(own[j].stem) ? runs[j] + 1 : 0;
        runs[j + 1] = run;
        if (run > best && (run >= shortest || source[i].content)) {
          best = run;
          end = i + 1;
          ownEnd = j + 1;
        }
      }
    }
    if (best > 0) {
      kept.set(source[end - best].word, source[end - 1].word + 1);
      written.set(own[ownEnd - best].word, own[ownEnd - 1].word + 1);
      match(Arrays.copyOf(source, end - best), Arrays.copyOf(own, ownEnd - best));
      match(
          Arrays.copyOfRange(source, end, source.length),
          Arrays.copyOfRange(own, ownEnd, own.length));
    }
  }

  /** How many content words it keeps between two places. */
  int content(int from, int to) {
    return (int) kept.stream().filter(at -> at >= from && at < to && isContent(at)).count();
  }

  int content() {
    return content(0, claim.words().size());
  }

  private boolean isContent(int word) {
    return Discourse.isContent(claim.words().get(word));
  }

  /** The stretches that are left out, apart from mere punctuation. */
  List<Cut> cuts() {
    List<Cut> cuts = new ArrayList<>();
    int length = claim.words().size();
    for (int from = kept.nextClearBit(0); from < length; ) {
      int to = kept.nextSetBit(from) < 0 ? length : kept.nextSetBit(from);
      Cut cut = claim.trimmed(new Cut(from, to));
      if (cut.from() < cut.to()) {
        cuts.add(cut);
      }
      from = kept.nextClearBit(to);
    }
    return cuts;
  }
}
