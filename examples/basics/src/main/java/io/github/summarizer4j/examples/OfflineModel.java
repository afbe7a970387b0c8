package io.github.summarizer4j.examples;

import io.github.summarizer4j.Summarizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Saves a hub model in a folder, and summarizes a text file with what is in that folder. */
public final class OfflineModel {
  private OfflineModel() {}

  public static void main(String[] args) throws IOException {
    String hubId = args[0];
    Path folder = Path.of(args[1]);
    String article = Files.readString(Path.of(args[2]));

    // Once, where there is a network:
    Summarizer.builder().model(hubId).downloadTo(folder);

    // Wherever the folder is copied to:
    try (Summarizer summarizer = Summarizer.builder().model(folder).build()) {
      System.out.println(summarizer.summarize(article));
    }
  }
}
