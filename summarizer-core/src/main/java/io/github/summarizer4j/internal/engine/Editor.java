package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.internal.document.Selection;
import io.github.summarizer4j.internal.document.Size;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.engine.Rewrites.Rewrite;
import io.github.summarizer4j.internal.writing.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fills a draft in the selection's order, with the wording of each sentence that says most. */
final class Editor {
  // Chosen on validation data.
  /** A wording that keeps this share of a sentence's worth can stand for it. */
  private static final double KEPT = 0.75;

  /** And one that keeps this share, where the whole does not fit or the model reworded it. */
  private static final double GIST = 0.4;

  /** A model has told what a sentence says if it wrote this share of its worth. */
  private static final double TOLD = 0.55;

  /** The merit below which a text has nothing more to say. */
  private static final double LEAST_MERIT = 0.15;

  /**
   * Unasked, no sentence is added that is rated below this share of the main point, nor a question
   * in a conversation, which may have been turned down.
   */
  private static final double WORTH_ADDING = 0.25;

  /** A sentence rated so high is part of the point, and may lengthen a summary by half. */
  static final double PART_OF_THE_POINT = 0.35;

  /** A longer main event is cut, where that is safe. */
  private static final int BRIEF_LEAD = 22;

  /** Where the caller gave no length, news is filled to this share of the aim. */
  private static final double SHORTEST_UNASKED_NEWS = 0.7;

  /** So many of the best sentences of a news story compete with what a model wrote. */
  private static final int RIVALS = 6;

  /** At this share of their merit. */
  private static final double RIVALS_SHARE = 0.8;

  /** Below this merit, a sentence of news does not earn its place. */
  private static final double LEAST_NEWS_MERIT = 0.22;

  /** Out of its context, anything shorter is a scrap, such as "Not at all." */
  private static final int SHORTEST = 4;

  /** So many sentences in a row may be refused before the draft counts as full. */
  private static final int MOST_REFUSALS = 200;

  /** Seeking a safe cut takes long, so only so many sentences get one. */
  private static final int MOST_CUTS = 4;

  private final Selection selection;
  private final Selection.Round round;
  private final Rewrites rewrites;
  private final Draft draft;
  private final Aim aim;
  private int cuts;

  Editor(Selection selection, Rewrites rewrites, Draft draft, Aim aim) {
    this.selection = selection;
    this.rewrites = rewrites;
    this.draft = draft;
    this.aim = aim;
    round = selection.new Round();
  }

  /**
   * Takes what the model wrote, best first. It knows neither the focus nor the main event, nor
   * outside news the rest of the point, so what it may not leave out is added.
   */
  void follow(List<SourceSentence> ranked, boolean news) {
    for (SourceSentence sentence : ranked) {
      boolean needed =
          selection.isKey(sentence)
              || selection.isOnFocus(sentence)
              || (!news && isPartOfThePoint(sentence));
      if (needed && !isTold(sentence, news) && draft.words() < longest()) {
        tell(sentence, news);
      } else {
        for (Sentence written : rewrites.of(sentence)) {
          List<Statement> group = draft.checked(written, sentence);
          if (!sentence.isHeading() && isSentence(written, sentence) && hasRoomFor(group)) {
            take(group);
          }
        }
      }
    }
  }

  /**
   * Takes the main event, and then whatever says most. The guard has about half of a rewording
   * model's sentences quoted, and then another quotation is often the better one.
   */
  void weigh(List<SourceSentence> ranked) {
    if (selection.isKey(selection.key()) && !isTold(selection.key(), /* anywhere= */ true)) {
      tell(selection.key(), /* news= */ true);
    }
    List<SourceSentence> rivals =
        ranked.stream()
            .limit(RIVALS)
            .filter(it -> it.isWhole() && !it.isQuestion() && it.size() >= SHORTEST)
            .toList();
    List<List<Statement>> cut = rivals.stream().map(this::brief).toList();
    Optional<Offer> best;
    do {
      best =
          offers(rivals, cut)
              .filter(
                  it ->
                      it.merit() > LEAST_NEWS_MERIT
                          && draft.accepts(it.group())
                          && hasRoomFor(it.group()))
              .max(Comparator.comparingDouble(Offer::merit));
    } while (best.isPresent() && take(best.get().group()));
  }

  private record Offer(List<Statement> group, double merit) {}

  private Stream<Offer> offers(List<SourceSentence> rivals, List<List<Statement>> cut) {
    Stream<Offer> written =
        rewrites.all().stream()
            .filter(it -> !it.origin().isHeading() && isSentence(it.sentence(), it.origin()))
            .map(it -> draft.checked(it.sentence(), it.origin()))
            .map(it -> new Offer(it, merit(it)));
    Stream<Offer> quoted =
        IntStream.range(0, rivals.size())
            .filter(i -> !draft.has(rivals.get(i)))
            .boxed()
            .flatMap(i -> Stream.of(draft.quotation(rivals.get(i)), cut.get(i)))
            .map(it -> new Offer(it, RIVALS_SHARE * merit(it)));
    return Stream.concat(written, quoted);
  }

  /** Uses the room that is left. Only if nothing fits whole is the key sentence cut. */
  void fill(boolean news) {
    double most =
        aim.words() * (aim.stated() ? 1 : news ? SHORTEST_UNASKED_NEWS : Aim.LONGEST_UNASKED);
    int refusals = 0;
    while (refusals < MOST_REFUSALS
        && round.hasNext()
        && draft.room() > 0
        && draft.words() < most) {
      SourceSentence next = round.next();
      Optional<List<Statement>> wording =
          isWanted(next, round.merit(next)) ? bestWording(next) : Optional.empty();
      double merit = wording.map(this::merit).orElse(0.0);
      // With the sentences that it needs, or cut to fit, it may no longer be the best.
      boolean taken =
          wording.isPresent()
              && !round.defers(next, merit)
              && isWanted(next, merit)
              && take(wording.get());
      refusals = taken ? 0 : refusals + 1;
    }
    if (draft.statements().isEmpty()) {
      draft.cut(selection.key());
    }
  }

  private double longest() {
    return aim.words() * (aim.stated() ? 1 : Aim.LONGEST_UNASKED);
  }

  private boolean hasRoomFor(List<Statement> group) {
    return draft.words() + words(group) / 2 < longest();
  }

  private void tell(SourceSentence sentence, boolean news) {
    if (!take(news ? brief(sentence) : List.of())) {
      bestWording(sentence).ifPresent(this::take);
    }
  }

  private List<Statement> brief(SourceSentence sentence) {
    return sentence.size() > BRIEF_LEAD ? shortened(sentence, BRIEF_LEAD, TOLD) : List.of();
  }

  private boolean isWanted(SourceSentence sentence, double merit) {
    boolean first = draft.statements().isEmpty();
    if (draft.has(sentence) || (sentence.isHeading() && !(first && aim.stated()))) {
      return false;
    }
    if (isPartOfThePoint(sentence) || selection.isKey(sentence)) {
      return true;
    }
    boolean worthAdding =
        aim.stated()
            || first
            || aim.grown()
            || (!(sentence.context().isTurn() && sentence.isQuestion())
                && selection.point(sentence) >= WORTH_ADDING * selection.point(selection.key()));
    return worthAdding
        && sentence.size() >= (sentence.isHeading() ? 2 : SHORTEST)
        && draft.words() < aim.words()
        && (merit >= LEAST_MERIT || draft.words() < aim.least());
  }

  private boolean isPartOfThePoint(SourceSentence sentence) {
    return !sentence.isHeading()
        && (selection.isFocused()
            ? selection.isOnFocus(sentence)
            : selection.point(sentence) >= PART_OF_THE_POINT);
  }

  /** Whether the model wrote enough of what a sentence says. News tells its main event twice. */
  private boolean isTold(SourceSentence sentence, boolean anywhere) {
    List<Rewrite> written =
        rewrites.all().stream()
            .filter(it -> anywhere || it.origin().index() == sentence.index())
            .toList();
    String text = written.stream().map(it -> it.sentence().text()).collect(Collectors.joining(" "));
    return selection.share(sentence, text) >= TOLD
        && rewrites.of(sentence).stream()
            .allMatch(it -> draft.accepts(draft.checked(it, sentence)));
  }

  /** The best of those that lose little; failing them, of those that keep the gist. */
  private Optional<List<Statement>> bestWording(SourceSentence sentence) {
    List<List<Statement>> wordings = rewordings(sentence, KEPT);
    if (sentence.size() - SHORTEST <= draft.room()) {
      wordings.add(draft.quotation(sentence));
    }
    wordings.removeIf(it -> !draft.accepts(it));
    if (wordings.isEmpty() && sentence.size() + SHORTEST > draft.room()) {
      wordings = rewordings(sentence, GIST);
      if (draft.room() > SHORTEST && cuts++ < MOST_CUTS) {
        wordings.add(shortened(sentence, draft.room(), GIST));
      }
      wordings.removeIf(it -> !draft.accepts(it));
    }
    return wordings.stream().max(Comparator.comparingDouble(this::merit));
  }

  private List<List<Statement>> rewordings(SourceSentence sentence, double share) {
    return rewrites.of(sentence).stream()
        .filter(it -> isSentence(it, sentence) && selection.share(sentence, it.text()) >= share)
        .map(it -> draft.checked(it, sentence))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private List<Statement> shortened(SourceSentence sentence, int words, double share) {
    return draft.shortened(sentence, words).stream()
        .filter(it -> selection.share(sentence, it.sentence().text()) >= share)
        .toList();
  }

  private boolean isSentence(Sentence written, SourceSentence origin) {
    return Size.of(written.text()) >= Math.min(SHORTEST, origin.size());
  }

  private double merit(List<Statement> group) {
    double gain =
        group.stream().mapToDouble(it -> round.gain(it.origin(), it.sentence().text())).sum();
    return Selection.merit(gain, words(group));
  }

  private static int words(List<Statement> group) {
    return group.stream().mapToInt(it -> Size.of(it.sentence().text())).sum();
  }

  private boolean take(List<Statement> group) {
    boolean taken = draft.offer(group);
    if (taken) {
      group.forEach(it -> round.cover(it.origin(), it.sentence().text()));
    }
    return taken;
  }
}
