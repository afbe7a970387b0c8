package io.github.summarizer4j.engine;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.Summary.Method;
import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.text.Words;
import java.util.ArrayList;
import java.util.List;

/** One call's way from text to summary. */
record Pipeline(SummaryModel model, SummaryOptions options, Runnable checkpoint) {
  private static final int SHORT_TEXT_WORDS = 40;

  Summary summarize(String text) {
    Passage passage = Passage.of(text);
    int limit = options.maxWords().orElse(Integer.MAX_VALUE);
    int shortText = Math.max(12, Math.min(model.capacity().summaryWords(), SHORT_TEXT_WORDS));
    if (Words.count(text) <= Math.min(limit, shortText)) {
      return new Summary(quoted(passage, limit), Method.UNCHANGED);
    }
    Summary written = limited(model.generate(passage, options, checkpoint));
    return written.sentences().isEmpty()
        ? new Summary(quoted(passage, Math.min(limit, 60)), Method.EXTRACTED)
        : written;
  }

  /** Hands the text to the model untouched. Only the caller's limits apply to what it writes. */
  Summary exact(String text) {
    Passage passage = Passage.of(text);
    return passage.sentences().isEmpty()
        ? new Summary(List.of(), Method.UNCHANGED)
        : limited(model.generate(passage, options, checkpoint));
  }

  private Summary limited(Summary summary) {
    return new Summary(
        within(summary.sentences(), options.maxWords().orElse(Integer.MAX_VALUE)),
        summary.method(),
        summary.sourceCoverage(),
        summary.trace());
  }

  private static List<Sentence> quoted(Passage passage, int limit) {
    List<Sentence> all = new ArrayList<>();
    for (Span span : passage.sentences()) {
      all.add(new Sentence(Words.singleSpaced(span.in(passage.text())), List.of(span)));
    }
    return within(all, limit);
  }

  private static List<Sentence> within(List<Sentence> sentences, int limit) {
    List<Sentence> kept = new ArrayList<>();
    int left = limit;
    for (Sentence sentence : sentences) {
      left -= Words.count(sentence.text());
      if (left < 0) {
        break;
      }
      kept.add(sentence);
    }
    if (kept.isEmpty() && !sentences.isEmpty()) {
      Sentence first = sentences.get(0);
      List<String> words = List.of(Words.singleSpaced(first.text()).split(" ")).subList(0, limit);
      kept.add(new Sentence(String.join(" ", words), first.sourceSpans()));
    }
    return kept;
  }
}
