package io.github.summarizer4j;

import java.util.ArrayList;
import java.util.List;

/** Several texts as one, for a summarizer that takes one at a time. */
record JoinedTexts(List<String> texts) {
  private static final String BETWEEN = "\n\n";

  String text() {
    return String.join(BETWEEN, texts);
  }

  /**
   * Ties each sentence to the text that its first span starts in, and keeps the spans that lie
   * there.
   */
  Summary traceBack(Summary summary) {
    List<Summary.Sentence> sentences = summary.sentences().stream().map(this::traceBack).toList();
    return new Summary(
        sentences,
        summary.method(),
        summary.sourceCoverage(),
        summary.trace().filter(it -> texts.size() == 1));
  }

  private Summary.Sentence traceBack(Summary.Sentence sentence) {
    int first = sentence.sourceSpans().isEmpty() ? 0 : sentence.sourceSpans().get(0).start();
    int start = 0;
    for (int document = 0; document < texts.size(); document++) {
      int end = start + texts.get(document).length();
      if (first < end) {
        List<Span> spans = new ArrayList<>();
        for (Span span : sentence.sourceSpans()) {
          if (span.start() < end && span.end() > start) {
            spans.add(
                new Span(Math.max(span.start(), start) - start, Math.min(span.end(), end) - start));
          }
        }
        return new Summary.Sentence(sentence.text(), spans, document, sentence.support());
      }
      start = end + BETWEEN.length();
    }
    return new Summary.Sentence(sentence.text(), List.of(), 0, sentence.support());
  }
}
