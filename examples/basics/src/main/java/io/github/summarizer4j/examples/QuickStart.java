package io.github.summarizer4j.examples;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Summarizes a text file with the bundled model. */
public final class QuickStart {
  private QuickStart() {}

  public static void main(String[] args) throws IOException {
    String article = Files.readString(Path.of(args[0]));

    try (Summarizer summarizer = Summarizer.create()) {
      Summary summary = summarizer.summarize(article);
      System.out.println(summary.lines());
    }
  }
}
