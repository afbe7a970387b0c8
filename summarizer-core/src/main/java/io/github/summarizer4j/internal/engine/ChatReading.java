package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.internal.document.RatedText;
import io.github.summarizer4j.internal.document.Selection;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.writing.Guard;
import io.github.summarizer4j.internal.writing.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Chooses what a chat model reads, within a bound on its work. */
record ChatReading(
    SummaryModel model,
    RatedText text,
    Selection selection,
    Guard guard,
    Predicate<SourceSentence> legible) {
  private static final int MOST_PARTS = 8;

  /** For a speaker's name, a line break and the like. */
  private static final int TOKENS_AROUND = 3;

  /**
   * Returns the sentences for one reading or, for more documents than one reading can hear, for
   * several.
   *
   * @param first sentences to take before any other
   * @param words how many of the best to add; a small model confuses less the less it reads
   * @param budget in tokens, for one reading
   */
  List<List<SourceSentence>> parts(List<SourceSentence> first, int words, int budget) {
    List<SourceSentence> all = text.sentences().stream().filter(legible).toList();
    if (!all.isEmpty() && SourceSentence.size(all) <= words && cost(all) <= budget) {
      return List.of(within(all, budget));
    }
    List<SourceSentence> voices = bestOfEachDocument(all.isEmpty() ? text.sentences() : all);
    int count = voices.size() == 1 ? 1 : (cost(voices) + budget - 1) / budget;
    if (count == 1) {
      List<SourceSentence> ranked = new ArrayList<>(first);
      ranked.addAll(voices.size() == 1 ? List.of() : voices);
      ranked.addAll(selection.best(Math.min(words, budget)));
      return List.of(within(ranked, budget));
    }
    // Dealt out in turn, so that each part is a fair sample even when not all can be read.
    return IntStream.range(0, Math.min(count, MOST_PARTS))
        .mapToObj(
            part ->
                within(
                    IntStream.iterate(part, i -> i < voices.size(), i -> i + count)
                        .mapToObj(voices::get)
                        .toList(),
                    2 * budget))
        .toList();
  }

  /** All that is legible, the likeliest point first. */
  List<SourceSentence> best() {
    return text.sentences().stream()
        .filter(legible)
        .sorted(Comparator.comparingDouble(it -> -selection.rating(it).point()))
        .toList();
  }

  ChatReading only(Set<Integer> documents) {
    return new ChatReading(
        model, text, selection, guard, legible.and(it -> documents.contains(it.document())));
  }

  private List<SourceSentence> bestOfEachDocument(List<SourceSentence> sentences) {
    Map<Integer, SourceSentence> best = new TreeMap<>();
    for (SourceSentence sentence : sentences) {
      best.merge(
          sentence.document(),
          sentence,
          BinaryOperator.maxBy(Comparator.comparingDouble(it -> selection.rating(it).point())));
    }
    return List.copyOf(best.values());
  }

  /**
   * Each sentence comes with its heading, its lead-in and what the guard adds; a withdrawn one does
   * not.
   */
  private List<SourceSentence> within(List<SourceSentence> ranked, int budget) {
    Map<Integer, SourceSentence> chosen = new TreeMap<>();
    int taken = 0;
    for (SourceSentence sentence : ranked) {
      List<SourceSentence> group =
          guard.quote(sentence, List.of()).stream()
              .map(Statement::origin)
              .flatMap(it -> Stream.of(it, it.context().leadIn(), it.context().heading()))
              .filter(it -> it != null && !chosen.containsKey(it.index()))
              .toList();
      int cost = cost(group);
      if ((taken + cost <= budget && legible.test(sentence)) || chosen.isEmpty()) {
        group.forEach(it -> chosen.put(it.index(), it));
        taken += cost;
      }
    }
    return chosen.isEmpty() ? ranked.subList(0, 1) : List.copyOf(chosen.values());
  }

  private int cost(List<SourceSentence> sentences) {
    return sentences.stream().mapToInt(it -> model.tokenCount(it.text()) + TOKENS_AROUND).sum();
  }
}
