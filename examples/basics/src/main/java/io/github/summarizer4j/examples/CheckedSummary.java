package io.github.summarizer4j.examples;

import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Summarizes the file that is named first, and prints each sentence with its support. */
public final class CheckedSummary {
  private CheckedSummary() {}

  public static void main(String[] arguments) throws IOException {
    String text = Files.readString(Path.of(arguments[0]));
    try (FactChecker checker = FactChecker.create();
        Summarizer summarizer =
            Summarizer.builder().model("google-t5/t5-small").factChecker(checker).build()) {
      for (Summary.Sentence sentence : summarizer.summarize(text).sentences()) {
        System.out.printf("%.2f %s%n", sentence.support().orElseThrow(), sentence.text());
      }
    }
  }
}
