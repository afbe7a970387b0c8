package io.github.summarizer4j.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code summarize} that go with {@code --dataset}. */
final class DatasetOptions {
  @Option(names = "--limit", paramLabel = "N", description = "Read only a dataset's first rows.")
  long limit = Long.MAX_VALUE;

  @Option(names = "--document-column", paramLabel = "NAME", description = "Holds the documents.")
  @Nullable String documentColumn;

  @Option(
      names = "--resume",
      description = "Keep the rows of a finished output. An unfinished run resumes by itself.")
  boolean resume;
}
