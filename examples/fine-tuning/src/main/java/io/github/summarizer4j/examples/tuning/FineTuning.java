package io.github.summarizer4j.examples.tuning;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.train.Training;
import io.github.summarizer4j.train.Validation;
import java.nio.file.Path;

/** Teaches a model to write titles for support tickets. */
public final class FineTuning {
  private FineTuning() {}

  /** Takes a file of pairs, the folder for the new model, and a ticket's text. */
  public static void main(String[] args) {
    System.out.println(tuneAndSummarize(Path.of(args[0]), Path.of(args[1]), args[2]));
  }

  /** Downloads Flan-T5, which learns to reword, and saves an adapter for it. */
  public static void tunePretrained(Path pairs, Path folder) {
    Validation result = Training.fineTune("google/flan-t5-base").train(pairs).run(folder);
    System.err.println("Validation loss " + result);
  }

  /** Tunes the bundled model, which needs no download. */
  static String tuneAndSummarize(Path pairs, Path folder, String ticket) {
    // Without a limit on steps, a run takes up to ten minutes.
    Validation result = Training.fineTune().train(pairs).steps(30).run(folder);
    System.err.println("Validation loss " + result);

    try (Summarizer summarizer = Summarizer.builder().model(folder).build()) {
      return summarizer.summarize(ticket).text();
    }
  }
}
