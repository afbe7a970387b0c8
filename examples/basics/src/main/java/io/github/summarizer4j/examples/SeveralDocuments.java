package io.github.summarizer4j.examples;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.data.Documents;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Makes one summary of several documents, on one subject. */
public final class SeveralDocuments {
  private SeveralDocuments() {}

  public static void main(String[] args) {
    List<String> texts = Stream.of(args).map(Path::of).map(Documents::read).toList();

    try (Summarizer summarizer = Summarizer.create()) {
      SummaryOptions options = SummaryOptions.builder().focus("fares").maxSentences(3).build();
      for (Summary.Sentence sentence : summarizer.summarizeTogether(texts, options).sentences()) {
        System.out.println("Document " + sentence.document() + ": " + sentence.text());
      }
    }
  }
}
