package io.github.summarizer4j.benchmarks;

import io.github.summarizer4j.Summarizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** From the launch of a JVM with no options to the bundled model's first summary: TEXT_FILE. */
public final class Startup {
  private static final int LAUNCHES = 7;

  private Startup() {}

  public static void main(String[] arguments) {
    for (int launch = 0; launch < LAUNCHES; launch++) {
      long start = System.currentTimeMillis();
      Contender.Outcome outcome = Contender.java(FirstSummary.class).with(arguments[0]).run();
      System.out.printf(
          Locale.ROOT,
          "%.2f s, %.0f MB%n",
          (outcome.number("written at (\\d+)") - start) / 1000,
          outcome.number("peak of (\\d+)"));
    }
  }

  /** The program that is launched. */
  public static final class FirstSummary {
    private FirstSummary() {}

    public static void main(String[] arguments) throws IOException {
      try (Summarizer summarizer = Summarizer.create()) {
        System.out.println(summarizer.summarize(Files.readString(Path.of(arguments[0]))).text());
        long now = System.currentTimeMillis();
        System.out.printf(
            "written at %d, with a peak of %d%n",
            now, Resident.peakMegabytes(ProcessHandle.current()));
      }
    }
  }
}
