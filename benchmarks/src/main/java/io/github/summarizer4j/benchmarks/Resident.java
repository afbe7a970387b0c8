package io.github.summarizer4j.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** This process's resident memory, on Linux. */
final class Resident {
  private Resident() {}

  static long megabytes() throws IOException {
    return status("VmRSS");
  }

  static long peakMegabytes() throws IOException {
    return status("VmHWM");
  }

  private static long status(String field) throws IOException {
    return Files.readAllLines(Path.of("/proc/self/status")).stream()
        .filter(line -> line.startsWith(field))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
        .sum();
  }
}
