package io.github.summarizer4j.internal.clauses;

import static io.github.summarizer4j.internal.clauses.WordClass.ADJUNCT;
import static io.github.summarizer4j.internal.clauses.WordClass.AUXILIARY;
import static io.github.summarizer4j.internal.clauses.WordClass.COORDINATOR;
import static io.github.summarizer4j.internal.clauses.WordClass.DETERMINER;
import static io.github.summarizer4j.internal.clauses.WordClass.RELATIVE;
import static io.github.summarizer4j.internal.clauses.WordClass.SUBJECT_PRONOUN;
import static io.github.summarizer4j.internal.clauses.WordClass.SUBORDINATOR;

import io.github.summarizer4j.internal.text.NumberWords;

/** Ending before a word that opens an optional clause or phrase, with no mark to set it off. */
final class PhraseEndings {
  private PhraseEndings() {}

  /** The cost of ending before word i, or {@link Costs#NEVER}. */
  static float cost(Sentence sentence, int i) {
    Word word = sentence.word(i);
    if (isInsideWithPhrase(sentence, i)
        || (word.isPreposition() && followsBareCount(sentence, i))) {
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
      boolean indefinite = followsIndefinite(sentence, i) && !sentence.word(i - 1).hasClass();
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

  /** In "four trips in summer and two in winter", only the last phrase says what "two" counts. */
  private static boolean followsBareCount(Sentence sentence, int i) {
    Word last = sentence.word(i - 1);
    boolean count = last.isNumber() || last.is("one") || NumberWords.ALL.contains(last.text());
    return count && sentence.word(i - 2).is(COORDINATOR);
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

  /** ", with two races to go" is nothing without its last words. */
  private static boolean isInsideWithPhrase(Sentence sentence, int i) {
    int clauseStart = i;
    while (clauseStart > 0 && !sentence.word(clauseStart - 1).is(",")) {
      clauseStart--;
    }
    return sentence.word(clauseStart).is("with");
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
}
