package io.github.summarizer4j.cli;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The options of {@code summarize} that say where its summaries go, and in which form. */
final class OutputOptions {
  @Option(names = "--json", description = "One JSON object a line, with each sentence's spans.")
  boolean json;

  @Option(
      names = "--html",
      description = "A web page, in which each sentence lights up its evidence in the source.")
  boolean html;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "In place of standard output. For a dataset: .jsonl, .csv or .tsv.")
  Path file = Input.STANDARD_STREAM;

  @Option(names = "--force", description = "Replace the output if it exists.")
  boolean force;

  boolean isStandard() {
    return file.equals(Input.STANDARD_STREAM);
  }
}
