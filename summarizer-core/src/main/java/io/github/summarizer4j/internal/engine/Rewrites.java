package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.Summary;
import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.Trace;
import io.github.summarizer4j.internal.document.Size;
import io.github.summarizer4j.internal.document.SourceSentence;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a model made of the sections that it read, before the guard has seen it. */
final class Rewrites {
  /** A model's sentence, and the one of the source that it drew on most. */
  record Rewrite(Sentence sentence, SourceSentence origin) {}

  private final List<Rewrite> all = new ArrayList<>();
  private final Map<Integer, List<Sentence>> byOrigin = new HashMap<>();
  private final List<Trace> traces = new ArrayList<>();
  private double wordsRead;

  void add(Section section, Summary written) {
    for (Sentence sentence : written.sentences()) {
      SourceSentence origin = section.originOf(sentence);
      Sentence placed = new Sentence(sentence.text(), sentence.sourceSpans(), origin.document());
      all.add(new Rewrite(placed, origin));
      byOrigin.computeIfAbsent(origin.index(), first -> new ArrayList<>()).add(placed);
    }
    written.trace().ifPresent(traces::add);
    wordsRead += written.sourceCoverage() * section.size();
  }

  /** In the order of writing. */
  List<Rewrite> all() {
    return all;
  }

  List<Sentence> of(SourceSentence origin) {
    return byOrigin.getOrDefault(origin.index(), List.of());
  }

  boolean has(SourceSentence origin) {
    return byOrigin.containsKey(origin.index());
  }

  int words() {
    return all.stream().mapToInt(it -> Size.of(it.sentence().text())).sum();
  }

  double wordsRead() {
    return wordsRead;
  }

  Optional<Trace> trace() {
    return traces.size() == 1 ? Optional.of(traces.get(0)) : Traces.join(traces);
  }
}
