package io.github.summarizer4j.benchmarks;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A program that is measured in a process of its own. */
record Contender(List<String> command) {
  /** What a process printed, and the most memory that it held. */
  record Outcome(String output, long peakMegabytes) {
    double documentsPerSecond() {
      return number("([\\d.]+) documents/s");
    }

    /** The number in a pattern's first group. */
    double number(String pattern) {
      Matcher found = Pattern.compile(pattern).matcher(output);
      if (!found.find()) {
        throw new IllegalStateException("Nothing matches " + pattern + " in: " + output);
      }
      return Double.parseDouble(found.group(1));
    }
  }

  /** A new JVM, with no option but those given. */
  static Contender java(Class<?> main, String... options) {
    return new Contender(
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()))
        .with((Object[]) options)
        .with("-cp", System.getProperty("java.class.path"), main.getName());
  }

  static Contender python(Path script) {
    return new Contender(List.of(System.getenv().getOrDefault("PYTHON", "python3"))).with(script);
  }

  Contender with(Object... arguments) {
    List<String> longer = new ArrayList<>(command);
    Arrays.stream(arguments).map(String::valueOf).forEach(longer::add);
    return new Contender(longer);
  }

  Outcome run() {
    try {
      Path log = Files.createTempFile("contender", ".txt");
      Process process =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
      long peak = 0;
      while (!process.waitFor(100, MILLISECONDS)) {
        peak = Math.max(peak, peakOf(process));
      }
      String output = Files.readString(log);
      Files.delete(log);
      if (process.exitValue() != 0) {
        throw new IllegalStateException(String.join(" ", command) + " failed:\n" + output);
      }
      return new Outcome(output, peak);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static long peakOf(Process process) {
    try {
      return Resident.peakMegabytes(process.toHandle());
    } catch (IOException justEnded) {
      return 0;
    }
  }
}
