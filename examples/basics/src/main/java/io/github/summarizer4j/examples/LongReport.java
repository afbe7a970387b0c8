package io.github.summarizer4j.examples;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.data.Documents;
import java.nio.file.Path;

/** Summarizes a report in text, Markdown, HTML or PDF, and cites the source of each sentence. */
public final class LongReport {
  private LongReport() {}

  public static void main(String[] args) {
    String report = Documents.read(Path.of(args[0]));

    try (Summarizer summarizer = Summarizer.create()) {
      Summary summary = summarizer.summarize(report, SummaryOptions.builder().maxWords(80).build());
      for (Summary.Sentence sentence : summary.sentences()) {
        System.out.println(sentence.text() + " " + sentence.sourceSpans());
      }
    }
  }
}
