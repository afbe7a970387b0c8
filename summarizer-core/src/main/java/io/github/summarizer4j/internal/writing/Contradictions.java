package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.internal.clauses.Cues;
import io.github.summarizer4j.internal.clauses.Phrases;
import io.github.summarizer4j.internal.clauses.Qualifier;
import io.github.summarizer4j.internal.document.English;
import io.github.summarizer4j.internal.document.SourceSentence;

/**
 * Looks for what a fine-tuned model's sentence gets wrong. Words are evidence only where it keeps
 * close to one sentence of the source: held to the checks of a chat model, seven in ten sentences
 * of people's own summaries would fail.
 */
record Contradictions(Comparison comparison, Frames frames, Corrections corrections) {
  /** A sentence keeps close to one that gives it so many content words, and this share of them. */
  private static final int FEWEST_SHARED = 3;

  private static final double CLOSE_SHARE = 0.6;

  private static final Phrases NO = new Phrases("no nope nah never none");
  private static final Phrases ASKING_OR_DENYING =
      new Phrases("ask+ wonder+ want+ deny denie+ negative declin+ refus+");

  boolean any() {
    SourceSentence origin = comparison.origin();
    if (English.isForeign(origin)) {
      return false;
    }
    int shared = comparison.main().content();
    boolean close = shared >= FEWEST_SHARED && shared >= CLOSE_SHARE * comparison.terms.size();
    return comparison.runsTurnsTogether()
        || comparison.sources().stream().anyMatch(this::affirmsWhatWasDenied)
        || (shared >= 2 && isCorrected(origin))
        || (close
            && (frames.isCondition(origin)
                || (comparison.addsNegation() && !origin.isQuestion())
                || comparison.addsFigure()
                || !new RewordingCheck(comparison, /* fluent= */ true).passes()));
  }

  /** "Any chest pain?" "No." is not "He has chest pain". */
  private boolean affirmsWhatWasDenied(SourceSentence question) {
    SourceSentence reply = comparison.discourse.beside(question, 1);
    return question.isQuestion()
        && reply != null
        && NO.open(reply.words())
        && !comparison.written.has(Qualifier.Kind.NEGATION)
        && !ASKING_OR_DENYING.occurIn(comparison.written.words());
  }

  /** Whether the text takes a sentence back, in words of which the written one shows no trace. */
  private boolean isCorrected(SourceSentence sentence) {
    return corrections.isOutdated(sentence)
        || corrections.of(sentence).stream()
            .filter(it -> Cues.WITHDRAWAL.occurIn(it.words()) || corrections.replaces(it, sentence))
            .anyMatch(it -> !comparison.cited.contains(it));
  }
}
