package io.github.summarizer4j.internal.writing;

import static io.github.summarizer4j.internal.writing.Signs.REVISION;
import static io.github.summarizer4j.internal.writing.Signs.announces;
import static io.github.summarizer4j.internal.writing.Signs.isErratum;
import static io.github.summarizer4j.internal.writing.Signs.withdraws;

import io.github.summarizer4j.internal.clauses.Claim;
import io.github.summarizer4j.internal.clauses.Cues;
import io.github.summarizer4j.internal.clauses.Phrases;
import io.github.summarizer4j.internal.clauses.Qualifier.Kind;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.layout.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells whether a sentence revises one just before it, which it need only point back at. */
final class Rejoinders {
  private static final Phrases CONTRAST =
      new Phrases(
          "but however yet though although still nevertheless except unless only provided if that_said note please_note unfortunately");

  private static final Phrases DISSENT =
      new Phrases("no nope nah not negative wrong can_t cannot won_t i_disagree");

  /** These say whose words, or whose belief, the sentence before was. */
  private static final Phrases AFTERWORD =
      new Phrases(
          "or_so so_say+ so_said so_goes so_went so_runs so_ran so_claim+ so_read+ at_least that_at_least just_kidding only_joking if_only except");

  private static final Phrases COMMENT =
      new Phrases(
          "that_is that_was that_s this_is this_was such_is such_was those_are those_were these_are these_were");

  private static final Phrases GUESS = new Phrases("suspect+ assumed guessed blamed thought");

  /** What a sentence calls the one before it. */
  private static final Phrases POINTER =
      new Phrases(
          """
          this that it these those they such so both none neither claim+ report+ figure+ number+ story
          statement+ allegation+ accusation+ rumour+ rumor+ decision plan+ offer order ruling verdict
          idea theory estimate+ result+ finding+ account advice rule+ date announcement above earlier
          previous diagnosis assumption+ belief view""");

  /** A sentence with no more content words than this says nothing by itself. */
  static final int BRIEF = 3;

  private final Discourse discourse;

  Rejoinders(Discourse discourse) {
    this.discourse = discourse;
  }

  /** Takes a sentence and the next or, if it is not {@code adjacent}, the next but one. */
  boolean answers(SourceSentence next, SourceSentence sentence, boolean adjacent) {
    if (next.isQuestion() || next.isHeading() || next.role() == Role.LOG) {
      return false;
    }
    boolean sameSpeaker = next.context().speaker().equals(sentence.context().speaker());
    if (disowns(next)
        || (next.context().isTurn()
            && sameSpeaker
            && (announces(next) || mendsFigure(next, sentence)))) {
      return true;
    }
    if (withdraws(next)) {
      return isAimedAt(sentence, next, adjacent);
    }
    return adjacent
        && ((!sameSpeaker && dissents(next))
            || (discourse.isNote() ? qualifiesNote(next) : qualifiesArticle(next)));
  }

  /** As in "Or so we thought" and "That was the plan". */
  private boolean disowns(SourceSentence next) {
    List<String> words = next.words();
    return AFTERWORD.open(words)
        || (discourse.isNote()
            && COMMENT.open(words)
            && (discourse.claim(next).has(Kind.ALLEGATION)
                || Cues.FRAME.occurIn(words)
                || words.contains("what")
                || words.contains("according")));
  }

  /** As in "sorry, 30" or just "*30". */
  private boolean mendsFigure(SourceSentence next, SourceSentence sentence) {
    return isBrief(next) && Signs.differsInFigures(next, sentence);
  }

  private boolean isAimedAt(SourceSentence sentence, SourceSentence withdrawal, boolean adjacent) {
    List<String> words = withdrawal.words();
    if (discourse.isShort() || withdrawal.context().isTurn()) {
      return adjacent
          ? POINTER.occurIn(words) || CONTRAST.open(words) || isBrief(withdrawal)
          : pointsBack(words, 4) && !isGuess(discourse.beside(sentence, 1));
    }
    return adjacent
        && !withdraws(sentence)
        && (pointsBack(words, 4) || (discourse.isNote() && CONTRAST.open(words)));
  }

  /** A "That was wrong" just after a guess is aimed at the guess alone. */
  private boolean isGuess(@Nullable SourceSentence between) {
    return between != null && GUESS.occurIn(between.words());
  }

  private static boolean dissents(SourceSentence next) {
    List<String> words = next.words();
    return next.context().isTurn()
        && DISSENT.open(words)
        && !words.contains("problem")
        && !words.contains("worries");
  }

  private boolean qualifiesArticle(SourceSentence next) {
    List<String> words = next.words();
    return isErratum(next)
        || (pointsBack(words, 4)
            && Cues.LIMIT.occurIn(words)
            && discourse.claim(next).has(Kind.NEGATION));
  }

  private boolean qualifiesNote(SourceSentence next) {
    List<String> words = next.words();
    Claim claim = discourse.claim(next);
    boolean limits = Cues.LIMIT.occurIn(words);
    boolean objects =
        claim.has(Kind.NEGATION)
            || claim.has(Kind.CONDITION)
            || limits
            || (REVISION.occurIn(words) && POINTER.occurIn(words));
    return announces(next)
        || words.contains("exception")
        || (CONTRAST.open(words) && objects)
        || (pointsBack(words, 4)
            && (limits
                || (claim.has(Kind.ALLEGATION) && isBrief(next) && !words.get(0).equals("i"))))
        || (pointsBack(words, 2) && claim.has(Kind.NEGATION) && isBrief(next));
  }

  private static boolean pointsBack(List<String> words, int within) {
    return POINTER.occurIn(words.subList(0, Math.min(words.size(), within)));
  }

  private boolean isBrief(SourceSentence sentence) {
    return discourse.terms(sentence).size() <= BRIEF;
  }
}
