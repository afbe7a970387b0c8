package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.internal.clauses.BackReferences;
import io.github.summarizer4j.internal.clauses.Claim;
import io.github.summarizer4j.internal.clauses.Phrases;
import io.github.summarizer4j.internal.clauses.Qualifier.Kind;
import io.github.summarizer4j.internal.document.Context;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.layout.Role;
import io.github.summarizer4j.internal.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the earlier sentence without which a sentence cannot be understood, or would mislead. */
final class Referents {
  private static final Phrases ANSWER =
      new Phrases(
          "only_if only_when because yes yeah yep no nope sure agreed ok_i okay_i of_course me_too sounds_good will_do not_yet fine_by exactly i_can_t i_will_not");

  /** After one of these, the next sentence is what somebody claims or imagines. */
  private static final Phrases UNASSERTED =
      new Phrases(
          """
          claim claims rumour rumours rumor rumors myth myths allegation allegations hoax theory
          misconception scenario hypothetical version story_goes as_follows imagine suppose picture_this
          assume pretend let_s_say dream dreamt dreamed drill exercise their_case its_case his_case
          her_case account story allege alleges alleged claimed""");

  private static final Phrases SUPPOSING =
      new Phrases(
          "imagine suppose picture_this assume pretend let_s_say what_if what_would say_that");

  private static final Phrases ASSUMING =
      new Phrases("assumes assume_that scenario hypothetical simulation");

  /** How far back "he" is followed through sentences that also say "he". */
  private static final int LONGEST_CHAIN = 5;

  private static final int SHORTEST_STATEMENT = 5;
  private static final int LONGEST_FRAGMENT = 10;

  private final Discourse discourse;

  Referents(Discourse discourse) {
    this.discourse = discourse;
  }

  /**
   * Returns null if it needs none.
   *
   * @param wording what the summary makes of the sentence
   */
  @Nullable SourceSentence of(SourceSentence sentence, String wording) {
    SourceSentence frame = frameOf(sentence);
    if (frame != null) {
      return frame;
    }
    SourceSentence before = before(sentence);
    if (before == null) {
      return null;
    }
    boolean replies = !before.context().speaker().equals(sentence.context().speaker());
    if (replies
        && ANSWER.open(Words.lowerCased(wording))
        && (before.isQuestion() || sentence.size() < SHORTEST_STATEMENT)) {
      return before;
    }
    if (isAnswer(sentence, before)) {
      return before;
    }
    if (!BackReferences.in(wording)) {
      return null;
    }
    boolean pronoun = BackReferences.share(wording, wording);
    SourceSentence referent = before;
    for (int i = 0; pronoun && referent != null && i < LONGEST_CHAIN; i++) {
      if (!BackReferences.share(wording, referent.text()) && !isScrap(referent)) {
        return referent;
      }
      referent = before(referent);
    }
    return before;
  }

  /** The brief reply without which a speaker's question would seem open, or granted. */
  @Nullable SourceSentence answerTo(SourceSentence question) {
    SourceSentence next = discourse.beside(question, 1);
    return next != null && next.context().isTurn() && isAnswer(next, question) ? next : null;
  }

  /** Whether a reply means nothing without the question: "No", or "Under the sink". */
  private boolean isAnswer(SourceSentence reply, SourceSentence question) {
    if (!question.isQuestion()
        || reply.isQuestion()
        || question.context().speaker().equals(reply.context().speaker())) {
      return false;
    }
    Claim claim = discourse.claim(reply);
    return reply.size() < SHORTEST_STATEMENT
        || (reply.size() <= LONGEST_FRAGMENT
            && !claim.isPersonal()
            && !claim.hasVerb(0, claim.words().size()));
  }

  /** "How bad?" and "Mostly fine" name nobody. */
  private static boolean isScrap(SourceSentence sentence) {
    return sentence.context().isTurn() && sentence.size() <= 2;
  }

  /** The sentence that it follows in time. A reply follows the mail that is quoted below it. */
  private @Nullable SourceSentence before(SourceSentence sentence) {
    SourceSentence before = discourse.beside(sentence, -1);
    if (before != null
        && before.context().quoteDepth() >= sentence.context().quoteDepth()
        && !before.isHeading()) {
      return before.role() == Role.LOG || before.role() == Role.TABLE_ROW ? null : before;
    }
    SourceSentence best = null;
    int depth = sentence.context().quoteDepth();
    for (int i = 1; i <= 4 * LONGEST_CHAIN; i++) {
      SourceSentence quoted = discourse.beside(sentence, i);
      if (quoted != null
          && quoted.context().quoteDepth() == depth + 1
          && (best == null || quoted.size() > best.size())) {
        best = quoted;
      }
    }
    return best;
  }

  /** The sentence that makes this one a rumour, a supposition, or part of someone's speech. */
  private @Nullable SourceSentence frameOf(SourceSentence sentence) {
    Context context = sentence.context();
    if (context.isTurn() || !(discourse.isNote() || isInQuotation(sentence))) {
      return null;
    }
    Claim claim = discourse.claim(sentence);
    if (claim.has(Kind.ATTRIBUTION) || claim.has(Kind.ALLEGATION)) {
      return null;
    }
    for (int distance = 1; distance <= (discourse.isNote() ? LONGEST_CHAIN : 0); distance++) {
      SourceSentence before = discourse.beside(sentence, -distance);
      if (before == null
          || before.isHeading()
          || before.role() == Role.LEAD_IN
          || context.block() - before.context().block() > (distance == 1 ? 1 : 0)) {
        break;
      }
      List<String> words = before.words();
      boolean announces =
          UNASSERTED.occurIn(words.subList(Math.max(0, words.size() - 2), words.size()))
              && !words.contains("denied");
      if (announces || SUPPOSING.open(words) || (distance <= 2 && ASSUMING.occurIn(words))) {
        return before;
      }
    }
    return speakerOf(sentence);
  }

  /** Inside a quotation of several sentences, the nearest that says whose it is. */
  private @Nullable SourceSentence speakerOf(SourceSentence sentence) {
    if (!isInQuotation(sentence)) {
      return null;
    }
    for (int places : new int[] {-1, -2, 1, -3, 2, -4}) {
      SourceSentence other = discourse.beside(sentence, places);
      if (other != null && other.context().block() == sentence.context().block()) {
        Claim claim = discourse.claim(other);
        if (claim.has(Kind.ATTRIBUTION) || claim.has(Kind.ALLEGATION)) {
          return other;
        }
      }
    }
    return discourse.beside(sentence, -1);
  }

  private boolean isInQuotation(SourceSentence sentence) {
    String text = sentence.text();
    if ("\"“".indexOf(text.charAt(0)) >= 0) {
      int close = Math.max(text.indexOf('"', 1), text.indexOf('”'));
      return close < 0 || close >= text.length() - 2;
    }
    int marks = 0;
    for (int i = 1; i <= LONGEST_CHAIN; i++) {
      SourceSentence before = discourse.beside(sentence, -i);
      if (before == null || before.context().block() != sentence.context().block()) {
        return marks % 2 == 1;
      }
      marks +=
          (int)
              before
                  .span()
                  .in(before.source())
                  .chars()
                  .filter(c -> c == '"' || c == '“' || c == '”')
                  .count();
    }
    return false;
  }
}
