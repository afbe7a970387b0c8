package io.github.summarizer4j.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;

/** An example's main method. */
interface Program {
  void start(String[] args) throws IOException;

  /** Returns the lines that it prints. */
  static List<String> run(Program program, String... args) throws IOException {
    PrintStream original = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      program.start(args);
    } finally {
      System.setOut(original);
    }
    return printed.toString(UTF_8).lines().toList();
  }
}
