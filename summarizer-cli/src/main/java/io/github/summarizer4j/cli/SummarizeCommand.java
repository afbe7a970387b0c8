package io.github.summarizer4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummaryOptions;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "summarize",
    description = "Summarize files, standard input, or each row of a dataset.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SummarizeCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "Documents (default: standard input).")
  List<Path> files = new ArrayList<>();

  @Option(names = "--dataset", paramLabel = "FILE", description = "Summarize each of its rows.")
  @Nullable Path dataset;

  @Option(names = "--output", paramLabel = "OUT.jsonl", description = "A dataset's summaries.")
  @Nullable Path output;

  @Option(names = "--limit", paramLabel = "N", description = "Read only a dataset's first rows.")
  @Nullable Long limit;

  @Mixin ModelOptions model;
  @Mixin SearchOptions search;

  @Override
  public Integer call() throws IOException {
    SummaryOptions options = search.builder().build();
    PrintWriter err = spec.commandLine().getErr();
    if (dataset == null) {
      require(output == null && limit == null, "--output and --limit go with --dataset");
      summarizeFiles(options, spec.commandLine().getOut(), err);
      return 0;
    }
    require(files.isEmpty(), "Give either files or --dataset, not both");
    require(limit == null || limit > 0, "--limit must be at least 1");
    if (output == null) {
      throw new ParameterException(spec.commandLine(), "--dataset needs --output");
    }
    try (Summarizer summarizer = model.load(err)) {
      new DatasetRun(summarizer, options, model.threads, err)
          .run(dataset, limit == null ? Long.MAX_VALUE : limit, output);
    }
    return 0;
  }

  private void summarizeFiles(SummaryOptions options, PrintWriter out, PrintWriter err)
      throws IOException {
    List<String> texts = new ArrayList<>();
    for (Path file : files) {
      texts.add(Files.readString(file));
    }
    if (files.isEmpty()) {
      texts.add(new String(System.in.readAllBytes(), UTF_8));
    }
    try (Summarizer summarizer = model.load(err)) {
      var summaries = summarizer.summarizeAll(texts, options);
      for (int i = 0; i < summaries.size(); i++) {
        if (files.size() > 1) {
          out.printf("%s==> %s <==%n", i == 0 ? "" : System.lineSeparator(), files.get(i));
        }
        summaries.get(i).sentences().forEach(sentence -> out.println(sentence.text()));
      }
    }
  }

  private void require(boolean holds, String message) {
    if (!holds) {
      throw new ParameterException(spec.commandLine(), message);
    }
  }
}
