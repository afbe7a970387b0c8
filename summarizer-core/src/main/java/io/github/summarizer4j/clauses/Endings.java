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
  /** A colon this early ends a caption's label, and opens no list. */
  static final int LONGEST_LABEL = 5;

  private Endings() {}

  /** The cost of ending before word i, short of the sentence's own end, or {@link Costs#NEVER}. */
  static float cost(Sentence sentence, int i) {
    float cost = grammarCost(sentence, i);
    int attribution = cost == Costs.NEVER ? sentence.length : attribution(sentence);
    if (attribution == sentence.length) {
      return cost;
    }
    boolean speakerCut = i > attribution && !sentence.hasPredicate(attribution, i);
    return speakerCut
        ? Costs.NEVER
        : i > attribution
            ? cost
            : cost + Costs.ofAttribution(sentence, attribution, sentence.length);
  }

  private static float grammarCost(Sentence sentence, int i) {
    Word word = sentence.word(i);
    boolean breakable = word.isBreak() || !word.classes().isEmpty() || word.is("earlier");
    if (!breakable
        || !canBeLast(sentence, i - 1)
        || dropsQualifier(sentence, i)
        || isInsideBrackets(sentence, i)
        || Openings.isInIntroduction(sentence, i)
        || Partners.areSplitAt(sentence, i)) {
      return Costs.NEVER;
    }
    if (word.isBreak()) {
      return costAtBreak(sentence, i);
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
      return sentence.word(i - 1).is(WordClass.INTERVAL) ? Costs.NEVER : Costs.CLAUSE_CUT;
    }
    if (word.is("as")) {
      return sentence.word(i + 1).is(SUBJECT_PRONOUN) && !afterVerb
          ? Costs.CLAUSE_CUT
          : Costs.NEVER;
    }
    boolean phrase = word.is(LOOSE_PREPOSITION) || word.is("last") || word.is("earlier");
    // In "a place for you", the noun means nothing alone.
    boolean bareNoun = sentence.word(i - 2).is("a") || sentence.word(i - 2).is("an");
    return phrase && !afterVerb && !bareNoun && !verbDangles(sentence, i)
        ? Costs.DOUBTFUL_CUT
        : Costs.NEVER;
  }

  /** What follows the mark must be an addition, not the rest of something that the mark split. */
  private static float costAtBreak(Sentence sentence, int i) {
    Word mark = sentence.word(i);
    int after = sentence.afterQuotes(i + 1);
    Word next = sentence.word(after);
    int close = sentence.afterQuotes(1 + sentence.find(after, w -> w.is(mark.text()) || w.is(")")));
    boolean resumes =
        (sentence.predicateFollows(close) && !sentence.word(close).is(REPORTING))
            || (mark.is("(") && close < sentence.length && !sentence.word(close).isBreak());
    boolean closesAside =
        next.is("to") || next.is("that") || next.is("of") || next.is("or") || next.is(AUXILIARY);
    if (resumes || closesAside || (mark.is(",") && splitsSeries(sentence, i, after))) {
      return Costs.NEVER;
    }
    boolean addition =
        !mark.is(",")
            || !sentence.startsSubject(after)
            || next.is(DETERMINER, SUBJECT_PRONOUN)
            || next.isNumber()
            || attribution(sentence) == i;
    return addition ? Costs.CLAUSE_CUT : Costs.DOUBTFUL_CUT;
  }

  /** "A young, loyal following", "red, white and blue", and a list after a colon. */
  private static boolean splitsSeries(Sentence sentence, int comma, int after) {
    Word next = sentence.word(after);
    if (next.is(RELATIVE, SUBJECT_PRONOUN)) {
      return false;
    }
    Word before = sentence.word(comma - 2);
    boolean item = sentence.startsSubject(after) && !next.is(DETERMINER) && !next.isNumber();
    int nextJoint = sentence.find(after, word -> word.is(",") || word.is("and") || word.is("or"));
    return (sentence.word(comma + 1).isQuote()
            && sentence.word(comma + 2).isQuote()
            && !sentence.hasPredicate(comma, nextJoint))
        || before.is("a")
        || before.is("an")
        || (item && (before.is(DETERMINER) || before.isAdverb()))
        || (item && nextJoint < sentence.length && nextJoint - after <= 2)
        || sentence.find(LONGEST_LABEL, word -> word.is(":")) < comma;
  }

  /** The comma that opens a closing ", Voss said" or ", said Voss"; else the sentence's length. */
  private static int attribution(Sentence sentence) {
    for (int comma = 0; comma < sentence.length; comma++) {
      if (sentence.word(comma).is(",") && sentence.hasPredicate(0, comma)) {
        int from = sentence.afterQuotes(comma + 1);
        int verb = from;
        while (verb < sentence.length && !sentence.isPredicate(verb)) {
          verb++;
        }
        boolean tells = sentence.word(verb).is(REPORTING) || sentence.word(verb).is("told");
        boolean speaker = verb == from || sentence.startsSubject(from);
        if (sentence.word(from).is("according") || (tells && speaker)) {
          return comma;
        }
      }
    }
    return sentence.length;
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

  private static boolean isInsideBrackets(Sentence sentence, int i) {
    int bracket = sentence.find(i, word -> word.is("(") || word.is(")"));
    return sentence.word(bracket).is(")");
  }
}
