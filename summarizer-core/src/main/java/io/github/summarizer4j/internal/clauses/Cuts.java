package io.github.summarizer4j.internal.clauses;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.internal.clauses.Reading.Clause;
import io.github.summarizer4j.internal.models.pointer.SourceIds;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All the ways in which a summary may move through one source. */
public final class Cuts {

  private static final int LONGEST_SUBJECT = 3;
  private static final double NEARLY_ALL = 0.88;

  private record Opening(Sentence sentence, int word, float cost) {}

  private final List<Sentence> sentences = new ArrayList<>();
  private final List<Opening> openings = new ArrayList<>();

  /** By sentence and word: the cost of ending before it, and where an aside from it ends. */
  private final float[][] endings;

  private final int[][] asides;

  private final BitSet whole = new BitSet();

  /**
   * Takes where the source's tokens and sentences stand in the text. No sentence is admitted yet.
   */
  public Cuts(String text, List<Span> tokens, SourceIds ids, List<Span> wholeSentences) {
    endings = new float[wholeSentences.size()][];
    asides = new int[wholeSentences.size()][];
    int from = 0;
    for (int length : ids.sentenceLengths()) {
      int to = from + length;
      int index = sentences.size();
      whole.set(index, tokens.get(to - 1).end() + 1 >= wholeSentences.get(index).end());
      List<Word> words = Word.group(text, tokens, from, to);
      sentences.add(new Sentence(index, words, to));
      from = to;
    }
  }

  /** Adds each reading that extends {@code last} by one token, which is null at the start. */
  void extend(@Nullable Reading last, List<Reading> next) {
    if (last == null || last.token() == Reading.SENTENCE_END) {
      open(last, next);
      return;
    }
    Sentence sentence = last.sentence();
    if (last.isInsideWord()) {
      next.add(
          new Reading(last, last.token() + 1, sentence, last.word(), last.clause(), last.cost()));
      return;
    }
    int i = last.word() + 1;
    Clause clause = last.clause();
    end(last, i, next);
    if (i < clause.limit()) {
      float cost = Asides.isCaption(sentence, i) ? Costs.CAPTION : 0;
      next.add(copy(last, sentence, i, clause, cost));
      int afterAside = asides[sentence.index][i];
      if (afterAside > i && afterAside < clause.limit()) {
        next.add(copy(last, sentence, afterAside, clause, Costs.CLAUSE_CUT));
      }
      if (clause.bareSubject()) {
        promoteRelativeClause(last, i, next);
        fuse(last, i, next);
      }
    }
  }

  /** Lets summaries draw on one sentence, and returns whether any can. */
  public boolean admit(int index) {
    Sentence sentence = sentences.get(index);
    int openingsBefore = openings.size();
    float[] endCosts = new float[sentence.length + 1];
    int[] asideEnds = new int[sentence.length];
    for (int i = 0; i < sentence.length; i++) {
      endCosts[i] = Endings.cost(sentence, i);
      if (endCosts[i] < Costs.NEVER) {
        endCosts[i] += sentence.costOfLosing(i, sentence.length);
      }
      asideEnds[i] = safeAsideEnd(sentence, i);
      float cost = Openings.cost(sentence, i);
      if (cost < Costs.NEVER && whole.get(index)) {
        openings.add(new Opening(sentence, i, cost));
      }
    }
    endings[index] = endCosts;
    asides[index] = asideEnds;
    return openings.size() > openingsBefore;
  }

  private static int safeAsideEnd(Sentence sentence, int i) {
    int end = Asides.end(sentence, i);
    return end > i && sentence.costOfLosing(i, end) < Costs.NEVER ? end : i;
  }

  private void open(@Nullable Reading last, List<Reading> next) {
    boolean[] used = new boolean[sentences.size()];
    for (Reading at = last; at != null; at = at.earlier()) {
      used[at.sentence().index] |= !at.clause().bareSubject();
    }
    for (Opening opening : openings) {
      Sentence sentence = opening.sentence();
      if (!used[sentence.index]) {
        float cost = opening.cost() + (losesReferent(last, opening) ? Costs.REFERENT_LOST : 0);
        next.add(copy(last, sentence, opening.word(), Clause.opening(sentence), cost));
      }
    }
  }

  /** A "he" is safe only right after the sentence that it follows in the source. */
  private static boolean losesReferent(@Nullable Reading last, Opening opening) {
    Sentence sentence = opening.sentence();
    int previous = last == null ? -1 : last.sentence().index;
    boolean refersBack = sentence.word(opening.word()).is(WordClass.BACK_REFERENCE);
    boolean referentCut = opening.word() > 2;
    return refersBack && (referentCut || previous != sentence.index - 1);
  }

  private void end(Reading last, int i, List<Reading> next) {
    Clause clause = last.clause();
    boolean cutsShort = i != last.sentence().length;
    if (cutsShort && !clause.canEnd()) {
      return;
    }
    float cost = cutsShort && i != clause.limit() ? endings[last.sentence().index][i] : 0;
    if (clause.words() >= NEARLY_ALL * last.sentence().wordCount()) {
      cost += Costs.WHOLE_SENTENCE;
    }
    if (cost < Costs.NEVER) {
      next.add(
          new Reading(
              last,
              Reading.SENTENCE_END,
              last.sentence(),
              i,
              clause,
              last.cost() + cost + Costs.ENDING));
    }
  }

  /** "Oke, who runs the mill, ..." gives "Oke runs the mill". */
  private static void promoteRelativeClause(Reading last, int i, List<Reading> next) {
    Sentence sentence = last.sentence();
    int comma = sentence.word(i + 1).isNumber() && sentence.word(i).is(",") ? i + 2 : i;
    Word relative = sentence.word(comma + 1);
    if (sentence.word(comma).is(",")
        && (relative.is("who") || relative.is("which"))
        && sentence.predicateFollows(comma + 2)) {
      int close = sentence.find(comma + 2, word -> word.is(","));
      if (sentence.predicateFollows(close + 1)
          && !sentence.word(comma + 3).is("been")
          && !sentence.losesQualifier(close, sentence.length)) {
        next.add(copy(last, sentence, comma + 2, last.clause().until(close), Costs.CLAUSE_CUT));
      }
    }
  }

  /**
   * "Mill owner Ada Oke ..." and a later "Oke has retired" give "Mill owner Ada Oke has retired".
   */
  private void fuse(Reading last, int i, List<Reading> next) {
    Sentence from = last.sentence();
    if ((!from.predicateFollows(i) && !from.word(i).is(",")) || isShared(from, i - 1)) {
      return;
    }
    for (Opening opening : openings) {
      Sentence other = opening.sentence();
      if (other.index <= from.index || opening.cost() > 0) {
        continue;
      }
      for (int size = 1; size <= Math.min(LONGEST_SUBJECT, last.clause().words() - 1); size++) {
        if (sameWords(from, i - size, other, opening.word(), size)) {
          int verb = safeAsideEnd(other, opening.word() + size);
          if (other.predicateFollows(verb)) {
            next.add(copy(last, other, verb, last.clause().until(other.length), Costs.FUSION));
          }
        }
      }
    }
  }

  /** Whether a name's last word also ends another name, as it does within a family. */
  private boolean isShared(Sentence own, int i) {
    for (Sentence sentence : sentences) {
      for (int at = 1; at < sentence.length; at++) {
        if (sentence.word(at).is(own.word(i).text())
            && sentence.startsSubject(at - 1)
            && !sentence.word(at - 1).hasClass()
            && !sentence.word(at - 1).is(own.word(i - 1).text())) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean sameWords(Sentence one, int at, Sentence other, int otherAt, int count) {
    for (int i = 0; i < count; i++) {
      if (!one.word(at + i).is(other.word(otherAt + i).text())) {
        return false;
      }
    }
    return true;
  }

  private static Reading copy(
      @Nullable Reading last, Sentence sentence, int i, Clause clause, float cost) {
    float total = last == null ? cost : last.cost() + cost;
    return new Reading(last, sentence.token(i), sentence, i, clause.with(sentence, i), total);
  }
}
