package io.github.summarizer4j.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A process's resident memory, on Linux. */
final class Resident {
  private Resident() {}

  static long megabytes() throws IOException {
    return status(ProcessHandle.current(), "VmRSS");
  }

  static long peakMegabytes(ProcessHandle process) throws IOException {
    return status(process, "VmHWM");
  }

  private static long status(ProcessHandle process, String field) throws IOException {
    return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
        .filter(line -> line.startsWith(field))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
        .sum();
  }
}
