package io.github.summarizer4j.examples;

import io.github.summarizer4j.Summarizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Summarizes a text file with BART, which is downloaded on first use: 1.6 GB. */
public final class Pretrained {
  private Pretrained() {}

  public static void main(String[] args) throws IOException {
    String article = Files.readString(Path.of(args[0]));

    try (Summarizer summarizer = Summarizer.builder().model("facebook/bart-large-cnn").build()) {
      System.out.println(summarizer.summarize(article));
    }
  }
}
