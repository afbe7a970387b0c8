package io.github.summarizer4j.clauses;

import static io.github.summarizer4j.clauses.WordClass.ADJUNCT;
import static io.github.summarizer4j.clauses.WordClass.AUXILIARY;
import static io.github.summarizer4j.clauses.WordClass.CONDITION;
import static io.github.summarizer4j.clauses.WordClass.COORDINATOR;
import static io.github.summarizer4j.clauses.WordClass.DETERMINER;
import static io.github.summarizer4j.clauses.WordClass.HEDGE;
import static io.github.summarizer4j.clauses.WordClass.LOOSE_PREPOSITION;
import static io.github.summarizer4j.clauses.WordClass.NEGATION;
import static io.github.summarizer4j.clauses.WordClass.RANKING;
import static io.github.summarizer4j.clauses.WordClass.RELATIVE;
import static io.github.summarizer4j.clauses.WordClass.REPORTING;
import static io.github.summarizer4j.clauses.WordClass.SUBJECT_PRONOUN;
import static io.github.summarizer4j.clauses.WordClass.SUBORDINATOR;

/** Where a summary sentence may end, once each clause that it opened has its verb. */
final class Endings {
  private Endings() {}

  /** The cost of ending before word i, short of the sentence's own end, or {@link Costs#NEVER}. */
  static float cost(Sentence sentence, int i) {
    Word word = sentence.word(i);
    if (!canBeLast(sentence, i - 1)
        || dropsQualifier(sentence, i)
        || isInsideBrackets(sentence, i)) {
      return Costs.NEVER;
    }
    if (word.isBreak()) {
      boolean verbAwaits = sentence.predicateFollows(Asides.end(sentence, i));
      return verbAwaits || isInsideList(sentence, i) ? Costs.DOUBTFUL_CUT * 2 : Costs.CLAUSE_CUT;
    }
    if (isLimitedByWhatFollows(sentence, i)) {
      return Costs.NEVER;
    }
    boolean afterVerb =
        sentence.word(i - 1).looksLikeVerb() || sentence.word(i - 1).text().endsWith("ing");
    if (word.is("but") || word.is("while") || word.is("because") || word.is("when")) {
      return Costs.CLAUSE_CUT;
    }
    if (word.is("and")) {
      Word next = sentence.word(i + 1);
      boolean newClause = sentence.predicateFollows(i + 1) || next.is(SUBJECT_PRONOUN);
      return newClause && !afterVerb ? Costs.CLAUSE_CUT : Costs.NEVER;
    }
    if (word.is(ADJUNCT) && !word.is("as") && !word.is("since")) {
      return isMeasure(sentence.word(i - 1)) ? Costs.NEVER : Costs.CLAUSE_CUT;
    }
    if (word.is("as")) {
      return sentence.word(i + 1).is(SUBJECT_PRONOUN) && !afterVerb
          ? Costs.CLAUSE_CUT
          : Costs.NEVER;
    }
    boolean phrase = word.is(LOOSE_PREPOSITION) || word.is("last") || word.is("earlier");
    return phrase && !afterVerb && !verbDangles(sentence, i) ? Costs.DOUBTFUL_CUT : Costs.NEVER;
  }

  private static boolean canBeLast(Sentence sentence, int i) {
    Word word = sentence.word(i);
    if (word.isQuote()) {
      return !sentence.word(i - 1).isMark() && canBeLast(sentence, i - 1);
    }
    return (!word.isMark() || word.is(")") || word.is("%"))
        && !word.isPreposition()
        && !word.isAdverb()
        && !word.is("that")
        && !word.is("be")
        && !word.is("been")
        && !word.text().endsWith("'s")
        && !word.is(AUXILIARY, DETERMINER, COORDINATOR, RELATIVE, SUBORDINATOR, REPORTING, HEDGE)
        && !word.is(WordClass.CONNECTIVE)
        && (!word.is(SUBJECT_PRONOUN) || word.is("it"));
  }

  /** A later "if", or a closing ", prosecutors allege", changes what the sentence claims. */
  private static boolean dropsQualifier(Sentence sentence, int i) {
    return sentence.has(i, sentence.length, CONDITION)
        || sentence.has(Math.max(i, sentence.length - 3), sentence.length, HEDGE);
  }

  /** "Not since 1990" and "the biggest in Europe" are false without their last words. */
  private static boolean isLimitedByWhatFollows(Sentence sentence, int i) {
    int clauseStart = i;
    while (clauseStart > 0 && !sentence.word(clauseStart - 1).is(",")) {
      clauseStart--;
    }
    return sentence.has(clauseStart, i, NEGATION)
        || sentence.has(Math.max(clauseStart, i - 6), i, RANKING);
  }

  /**
   * In "after the car in front braked", the phrase is inside a clause whose verb is yet to come.
   */
  private static boolean verbDangles(Sentence sentence, int i) {
    int stop =
        sentence.find(
            i + 1,
            word ->
                word.isBreak()
                    || word.is("that")
                    || word.is(RELATIVE, SUBORDINATOR, COORDINATOR, ADJUNCT));
    return sentence.hasPredicate(i, stop);
  }

  /** As in "two days after". */
  private static boolean isMeasure(Word word) {
    return word.text()
        .matches(
            "(second|minute|moment|hour|day|night|week|month|year|decade)s?|shortly|long|right");
  }

  private static boolean isInsideList(Sentence sentence, int i) {
    int next = sentence.find(i + 1, word -> word.is(",") || word.is("and") || word.is("or"));
    return sentence.word(i).is(",")
        && next < sentence.length
        && next - i <= 3
        && sentence.startsSubject(i + 1)
        && !sentence.word(i + 1).isNumber();
  }

  private static boolean isInsideBrackets(Sentence sentence, int i) {
    int bracket = sentence.find(i, word -> word.is("(") || word.is(")"));
    return sentence.word(bracket).is(")");
  }
}
