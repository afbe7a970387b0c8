package io.github.summarizer4j.clauses;

import static io.github.summarizer4j.clauses.WordClass.ADJUNCT;
import static io.github.summarizer4j.clauses.WordClass.AUXILIARY;
import static io.github.summarizer4j.clauses.WordClass.CONDITION;
import static io.github.summarizer4j.clauses.WordClass.COORDINATOR;
import static io.github.summarizer4j.clauses.WordClass.DETERMINER;
import static io.github.summarizer4j.clauses.WordClass.HEDGE;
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
    boolean breakable =
        word.isBreak() || !word.classes().isEmpty() || word.is("earlier") || word.is("yesterday");
    if (!breakable
        || !canBeLast(sentence, i - 1)
        || dropsQualifier(sentence, i)
        || isInsideBrackets(sentence, i)
        || mainVerbAwaits(sentence, i)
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
      // In "are the mayor and retired judge Voss", the past form is an adjective.
      Word mainVerb = sentence.word(sentence.find(0, Word::looksLikeVerb));
      boolean adjective = next.text().endsWith("ed") && (mainVerb.is("is") || mainVerb.is("are"));
      boolean newClause =
          (sentence.predicateFollows(i + 1) && !adjective) || next.is(SUBJECT_PRONOUN);
      return newClause && !afterVerb ? Costs.CLAUSE_CUT : Costs.NEVER;
    }
    if (word.is(ADJUNCT) && !word.is("as") && !word.is("since")) {
      return sentence.word(i - 1).is(WordClass.INTERVAL) ? Costs.NEVER : Costs.CLAUSE_CUT;
    }
    if (afterVerb) {
      return Costs.NEVER;
    }
    if (word.is("as")) {
      boolean clause = sentence.startsSubject(i + 1) && verbDangles(sentence, i);
      return clause && !sentence.word(i + 1).is("a") ? Costs.CLAUSE_CUT : Costs.NEVER;
    }
    if (word.is(RELATIVE) && !word.is("whom")) {
      // "Police arrested a man" stands without its "who"; "she is the woman" does not.
      boolean indefinite =
          followsIndefinite(sentence, i) && sentence.word(i - 1).classes().isEmpty();
      return indefinite && !verbAwaitsAfterRelative(sentence, i) ? Costs.DOUBTFUL_CUT : Costs.NEVER;
    }
    return verbDangles(sentence, i) ? Costs.NEVER : phraseCost(sentence, i);
  }

  /** A time is always optional, and a place mostly. Other phrases too often complete the verb. */
  private static float phraseCost(Sentence sentence, int i) {
    Word word = sentence.word(i);
    Word next = sentence.word(i + 1);
    boolean date =
        next.is(WordClass.DAY, WordClass.MONTH) || (next.isNumber() && next.text().length() == 4);
    boolean relativeTime =
        (word.is("last") || word.is("this")) && next.is(WordClass.INTERVAL, WordClass.DAY);
    if (((word.is("on") || word.is("in")) && date)
        || relativeTime
        || word.is("earlier")
        || word.is("yesterday")) {
      return sentence.word(i - 1).is("earlier") ? Costs.NEVER : Costs.CLAUSE_CUT;
    }
    // In "a place in history", the noun means nothing alone.
    boolean bareNoun = sentence.word(i - 2).is(DETERMINER);
    return word.is(WordClass.PLACE) && !bareNoun ? Costs.DOUBTFUL_CUT : Costs.NEVER;
  }

  private static boolean followsIndefinite(Sentence sentence, int i) {
    for (int at = i - 2; at >= Math.max(0, i - 5); at--) {
      if (sentence.word(at).is(DETERMINER)) {
        return !sentence.word(at).is("the") && !sentence.word(at - 1).is(AUXILIARY);
      }
    }
    return false;
  }

  /** In "after a man who had fled was held", the second verb belongs to what comes before. */
  private static boolean verbAwaitsAfterRelative(Sentence sentence, int i) {
    int verb = sentence.find(i, Word::looksLikeVerb);
    return verbDangles(sentence, verb + 1);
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
    boolean announces = !mark.is(",") && sentence.word(i - 1).is(WordClass.PLACEHOLDER);
    if (resumes || closesAside || announces || (mark.is(",") && splitsSeries(sentence, i, after))) {
      return Costs.NEVER;
    }
    // Past a second mark the sentence may resume, unless the first clearly opened a new clause.
    boolean newClause =
        next.is(RELATIVE, SUBORDINATOR, ADJUNCT) || next.is("but") || next.text().endsWith("ing");
    boolean paired = close <= sentence.length && !mark.is("(") && attribution(sentence) != i;
    boolean closesDash = mark.isDash() && sentence.find(0, Word::isDash) < i;
    boolean splitsMeasure = next.isNumber() && sentence.word(i - 1).is(WordClass.INTERVAL);
    boolean listGoesOn =
        paired && sentence.word(close).is("and") && !sentence.predicateFollows(close + 1);
    if (closesDash || splitsMeasure || listGoesOn || (paired && (mark.isDash() || !newClause))) {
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
    boolean afterShortItem = before.is(",") || sentence.word(comma - 3).is(",");
    return (afterShortItem && next.is(COORDINATOR) && !sentence.hasPredicate(comma - 2, comma))
        || (sentence.word(comma + 1).isQuote()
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
      boolean closes = sentence.find(0, Word::isQuote) < i;
      return closes && !sentence.word(i - 1).isMark() && canBeLast(sentence, i - 1);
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

  /**
   * "Not since 1990", "the biggest in Europe" and ", with two races to go" are false without their
   * last words.
   */
  private static boolean isLimitedByWhatFollows(Sentence sentence, int i) {
    int clauseStart = i;
    while (clauseStart > 0 && !sentence.word(clauseStart - 1).is(",")) {
      clauseStart--;
    }
    return sentence.word(clauseStart).is("with")
        || sentence.has(clauseStart, i, NEGATION)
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

  /** In "The jet, a type involved in a crash, has sold well", the first verb is the aside's. */
  private static boolean mainVerbAwaits(Sentence sentence, int i) {
    int open = sentence.find(0, word -> word.is(","));
    int close = sentence.afterQuotes(sentence.find(i, word -> word.is(",")) + 1);
    return open < i
        && !sentence.hasPredicate(0, open)
        && sentence.predicateFollows(close)
        && !sentence.word(close).is(REPORTING);
  }

  private static boolean isInsideBrackets(Sentence sentence, int i) {
    int bracket = sentence.find(i, word -> word.is("(") || word.is(")"));
    return sentence.word(bracket).is(")");
  }
}
