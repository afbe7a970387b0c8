package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.internal.document.RatedText;
import io.github.summarizer4j.internal.document.Selection;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.layout.Box;
import io.github.summarizer4j.internal.writing.Guard;
import io.github.summarizer4j.internal.writing.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Quotes the sentences that give someone a task. A request and its acceptance make one item. */
final class ActionItems {
  private static final double LEAST_CHANCE = 0.28;

  /** An acceptance comes within so many sentences of its request. */
  private static final int REPLY_DISTANCE = 2;

  private ActionItems() {}

  /** With a focus or a question, only the tasks that concern it. */
  static List<Sentence> of(
      List<SourceSentence> source,
      RatedText text,
      Selection selection,
      Optional<List<SourceSentence>> answers,
      Guard guard,
      Length limits) {
    List<List<SourceSentence>> tasks = new ArrayList<>();
    SourceSentence last = null;
    for (SourceSentence sentence : text.sentences()) {
      if (isTask(sentence, selection)) {
        if (last == null || !accepts(sentence, last)) {
          tasks.add(new ArrayList<>());
        }
        tasks.get(tasks.size() - 1).add(sentence);
        last = sentence;
      }
    }
    tasks.removeIf(task -> selection.isFocused() && task.stream().noneMatch(selection::isOnFocus));
    answers.ifPresent(all -> tasks.removeIf(task -> task.stream().noneMatch(all::contains)));
    // Under a limit, the surest come first.
    tasks.sort(Comparator.comparingDouble(task -> -selection.rating(task.get(0)).action()));
    Draft draft = new Draft(guard, limits);
    for (List<SourceSentence> task : tasks) {
      if (task.stream().noneMatch(draft::has)) {
        item(task, source, guard).ifPresent(it -> draft.offer(List.of(it)));
      }
    }
    if (draft.statements().isEmpty() && !tasks.isEmpty()) {
      draft.squeeze(tasks.get(0).get(0));
    }
    return draft.inSourceOrder();
  }

  private static boolean isTask(SourceSentence sentence, Selection selection) {
    Box box = sentence.context().box();
    return box == Box.OPEN
        || (box == Box.NONE
            && !sentence.isHeading()
            && selection.rating(sentence).action() >= LEAST_CHANCE);
  }

  /** Whether a speaker replies to another's question, or to words that named them. */
  private static boolean accepts(SourceSentence reply, SourceSentence request) {
    String speaker = reply.context().speaker();
    return reply.context().isTurn()
        && reply.index() - request.index() <= REPLY_DISTANCE
        && !speaker.equals(request.context().speaker())
        && (request.isQuestion() || request.text().contains(speaker));
  }

  /** A task's sentences, and those that they need, on one line. */
  private static Optional<Statement> item(
      List<SourceSentence> task, List<SourceSentence> source, Guard guard) {
    List<Statement> parts = new ArrayList<>();
    task.forEach(sentence -> parts.addAll(guard.quote(sentence, parts)));
    if (parts.isEmpty()) {
      return Optional.empty();
    }
    if (parts.size() == task.size()) {
      Subject.before(task.get(0), source).ifPresent(it -> parts.addAll(guard.quote(it, parts)));
    }
    parts.sort(Comparator.comparingInt(it -> it.origin().index()));
    Sentence joined =
        new Sentence(
            parts.stream().map(it -> it.sentence().text()).collect(Collectors.joining(" ")),
            parts.stream().flatMap(it -> it.sentence().sourceSpans().stream()).toList(),
            task.get(0).document());
    return Optional.of(new Statement(joined, task.get(0), false));
  }
}
