package io.github.summarizer4j.cli;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.cli.SummaryFile.Existing;
import io.github.summarizer4j.data.DatasetReader;
import io.github.summarizer4j.data.Datasets;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "summarize",
    description = "Summarize files, folders, standard input, or each row of a dataset.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class SummarizeCommand implements Callable<Integer> {
  /** These may change between a dataset run and its resumption. */
  private static final Set<String> INCIDENTAL =
      Set.of(
          "--dataset",
          "--output",
          "--limit",
          "--resume",
          "--force",
          "--encoding",
          "--document-column",
          "--threads",
          "--timeout");

  @Spec CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      description =
          "Text, Markdown, HTML, e-mail, captions, PDF, DOCX, ODT, RTF, or a folder of them"
              + " (default: standard input).")
  List<Path> files = new ArrayList<>();

  @Option(names = "--together", description = "Make one summary of all the files.")
  boolean together;

  @Mixin OutputOptions output;

  @Option(names = "--dataset", paramLabel = "FILE", description = "Summarize each of its rows.")
  @Nullable Path dataset;

  @Mixin DatasetOptions run;
  @Mixin EncodingOption encoding;

  @Option(names = "--timeout", paramLabel = "SECONDS", description = "For each summary.")
  @Nullable Double timeout;

  @Mixin ModelOptions model;
  @Mixin SearchOptions search;

  @Override
  public Integer call() throws IOException {
    SummaryOptions.Builder options = search.builder();
    if (timeout != null) {
      usage().require(timeout > 0, "--timeout must be above 0");
      options.timeout(Duration.ofNanos((long) (timeout * 1e9)));
    }
    usage().require(!output.json || !output.html, "Give either --json or --html, not both");
    if (!spec.commandLine().getParseResult().hasMatchedOption("--output")) {
      usage().refuse("--force", "goes with --output");
      usage().refuse("--resume", "goes with --dataset and --output");
    }
    try (StatusLine status = new StatusLine(spec.commandLine().getErr())) {
      boolean whole =
          dataset == null
              ? summarizeFiles(options.build(), status)
              : summarizeDataset(dataset, options.build(), status);
      return whole ? 0 : Main.USER_ERROR;
    }
  }

  private boolean summarizeFiles(SummaryOptions options, StatusLine status) throws IOException {
    usage().refuseAll("run", "goes with --dataset");
    usage().require(!outputIs("csv|tsv"), "Only --dataset writes a table. Use --json for files");
    List<Path> named = files.isEmpty() ? List.of(Input.STANDARD_STREAM) : files;
    List<Input> inputs = named.stream().map(Input::in).flatMap(List::stream).toList();
    List<Path> paths = inputs.stream().map(Input::path).filter(Files::exists).toList();
    try (OutputFile file = output.isStandard() ? null : new OutputFile(output.file, paths)) {
      if (file != null && !output.force) {
        file.requireEmpty("--force to replace it");
      }
      Consumer<String> out = file == null ? standardOutput(status) : file::write;
      boolean headed = !together && (named.size() > 1 || Files.isDirectory(named.get(0)));
      Printer printer = printer(out, options, headed);
      boolean whole =
          new FileRun(() -> load(status), options, encoding.charset, printer, status)
              .run(inputs, together);
      if (whole) {
        out.accept(""); // An empty summary replaces an older one too.
      }
      return whole;
    }
  }

  /** An option picks the form, or else the output's name does. */
  private Printer printer(Consumer<String> out, SummaryOptions options, boolean headed)
      throws IOException {
    if (output.json || (!output.html && outputIs("jsonl?"))) {
      return new JsonPrinter(out, together);
    }
    return output.html || outputIs("html?")
        ? new HtmlPrinter(out)
        : new TextPrinter(out, options, headed);
  }

  private boolean summarizeDataset(Path dataset, SummaryOptions options, StatusLine status)
      throws IOException {
    usage().require(files.isEmpty() && !together, "Give either files or --dataset, not both");
    usage().require(run.limit > 0, "--limit must be at least 1");
    usage().require(!run.resume || !output.force, "Give either --resume or --force, not both");
    usage().refuse("--html", "goes with files, not with --dataset");
    RowFormat format = RowFormat.of(output.file);
    if (format instanceof RowFormat.Table) {
      usage().refuse("--json", "cannot write a table; name the output .jsonl");
    }
    DatasetReader reader = Datasets.reader().encoding(encoding.charset);
    reader = run.documentColumn == null ? reader : reader.documentColumn(run.documentColumn);
    try (DatasetRows rows = new DatasetRows(reader, dataset, run.limit);
        OutputFile file =
            output.isStandard() ? null : new OutputFile(output.file, List.of(dataset))) {
      RowOutput written =
          file == null
              ? row -> standardOutput(status).accept(format.write(row))
              : new SummaryFile(file, format, "" + dataset.getFileName(), settings(), existing());
      DatasetRun.Settings settings = new DatasetRun.Settings(options, output.json, settings());
      try (Summarizer summarizer = load(status)) {
        return new DatasetRun(rows, written, settings, status).run(summarizer);
      }
    }
  }

  private Existing existing() {
    return output.force
        ? Existing.REPLACE
        : run.resume ? Existing.RESUME : Existing.RESUME_IF_UNFINISHED;
  }

  /** The options that decide a text's summary, and so must be the same when a run resumes. */
  private String settings() {
    return spec.commandLine().getParseResult().matchedOptions().stream()
        .filter(option -> !INCIDENTAL.contains(option.longestName()))
        .map(option -> option.longestName() + "=" + option.getValue())
        .sorted()
        .toList()
        .toString();
  }

  private Summarizer load(StatusLine status) {
    status.show("Loading the model");
    return model.load(status.forBars());
  }

  /** Stops the run as soon as no one reads, as after {@code | head}. */
  private Consumer<String> standardOutput(StatusLine status) {
    PrintWriter out = spec.commandLine().getOut();
    return text ->
        status.makeWayFor(
            () -> {
              if (out.append(text).checkError()) {
                throw new SummarizerException("Cannot write to standard output");
              }
            });
  }

  private boolean outputIs(String extensions) {
    return output.file.toString().matches("(?is).*\\.(" + extensions + ")");
  }

  private Usage usage() {
    return new Usage(spec);
  }
}
