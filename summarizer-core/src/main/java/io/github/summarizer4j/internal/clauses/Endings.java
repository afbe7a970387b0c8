package io.github.summarizer4j.internal.clauses;

import static io.github.summarizer4j.internal.clauses.WordClass.AUXILIARY;
import static io.github.summarizer4j.internal.clauses.WordClass.COORDINATOR;
import static io.github.summarizer4j.internal.clauses.WordClass.DETERMINER;
import static io.github.summarizer4j.internal.clauses.WordClass.RELATIVE;
import static io.github.summarizer4j.internal.clauses.WordClass.REPORTING;
import static io.github.summarizer4j.internal.clauses.WordClass.SUBJECT_PRONOUN;
import static io.github.summarizer4j.internal.clauses.WordClass.SUBORDINATOR;

/** Where a summary sentence may end, once each clause that it opened has its verb. */
final class Endings {
  private Endings() {}

  /** The cost of ending before word i, short of the sentence's own end, or {@link Costs#NEVER}. */
  static float cost(Sentence sentence, int i) {
    Word word = sentence.word(i);
    boolean breakable =
        word.isBreak() || word.hasClass() || word.is("earlier") || word.is("yesterday");
    if (!breakable
        || !canBeLast(sentence, i - 1)
        || leavesHalfAnAttribution(sentence, i)
        || isInsideBrackets(sentence, i)
        || mainVerbAwaits(sentence, i)
        || Openings.isInIntroduction(sentence, i)
        || Partners.areSplitAt(sentence, i)) {
      return Costs.NEVER;
    }
    return word.isBreak() ? MarkEndings.cost(sentence, i) : PhraseEndings.cost(sentence, i);
  }

  /** The comma that opens a closing ", Voss said" or ", said Voss"; else the sentence's length. */
  static int attribution(Sentence sentence) {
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

  static boolean canBeLast(Sentence sentence, int i) {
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
        && !word.is(AUXILIARY, DETERMINER, COORDINATOR, RELATIVE, SUBORDINATOR)
        && (!word.is(REPORTING) || attribution(sentence) < i)
        && !word.is(WordClass.CONNECTIVE)
        && (!word.is(SUBJECT_PRONOUN) || word.is("it"));
  }

  private static boolean leavesHalfAnAttribution(Sentence sentence, int i) {
    int attribution = attribution(sentence);
    return i > attribution && !sentence.hasPredicate(attribution, i);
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
