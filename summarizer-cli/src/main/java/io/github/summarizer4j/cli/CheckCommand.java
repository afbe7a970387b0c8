package io.github.summarizer4j.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.github.summarizer4j.FactCheck;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.FactCheckerBuilder;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.data.DatasetReader;
import io.github.summarizer4j.data.Datasets;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "check",
    description =
        "Check each sentence of a file's column \"summary\" against its column \"document\".",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CheckCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Option(
      names = "--dataset",
      required = true,
      paramLabel = "FILE",
      description = "JSON Lines, CSV, TSV or Parquet.")
  Path dataset;

  @Option(
      names = "--output",
      paramLabel = "OUT.jsonl",
      description = "Gets one object a line (default: standard output).")
  @Nullable Path output;

  @Option(names = "--force", description = "Replace the output if it exists.")
  boolean force;

  @Option(names = "--limit", paramLabel = "N", description = "Read only the first rows.")
  long limit = Long.MAX_VALUE;

  @Option(names = "--document-column", paramLabel = "NAME", description = "Holds the documents.")
  @Nullable String documentColumn;

  @Option(names = "--summary-column", paramLabel = "NAME", description = "Holds the summaries.")
  String summaryColumn = "summary";

  @Mixin EncodingOption encoding;

  @Option(
      names = "--model",
      paramLabel = "ID_OR_DIR",
      description = "Flan-T5 or an entailment classifier (default: ${DEFAULT-VALUE}, downloaded).")
  String model = FactChecker.DEFAULT_MODEL;

  @Option(names = "--revision", description = "A hub model's branch, tag or commit.")
  @Nullable String revision;

  @Option(
      names = "--threshold",
      paramLabel = "X",
      description =
          "The least support that counts as supported (default: 0.7, or 0.5 for smaller models and classifiers).")
  @Nullable Double threshold;

  @Option(names = "--precision", description = "INT8 (the default) or FP32.")
  Precision precision = Precision.AUTO;

  @Option(names = "--threads", paramLabel = "N", description = "CPU threads (default: all).")
  int threads = Runtime.getRuntime().availableProcessors();

  private long done;
  private long unsupported;
  private long failed;

  @Override
  public Integer call() throws IOException {
    Usage usage = new Usage(spec);
    usage.require(limit >= 1, "--limit must be at least 1");
    if (output == null) {
      usage.refuse("--force", "goes with --output");
      return run(spec.commandLine().getOut()::println);
    }
    usage.require(
        RowFormat.of(output) instanceof RowFormat.JsonLines,
        "check writes JSON Lines: name a .jsonl file");
    try (OutputFile file = new OutputFile(output, List.of(dataset))) {
      if (!force) {
        file.requireEmpty("--force to replace it");
      }
      return run(row -> file.write(row + "\n"));
    }
  }

  private int run(Consumer<JsonObject> out) {
    PrintWriter err = spec.commandLine().getErr();
    DatasetReader reader =
        Datasets.reader().encoding(encoding.charset).referenceColumn(summaryColumn);
    reader = documentColumn == null ? reader : reader.documentColumn(documentColumn);
    // The rows are opened first, so that the wrong file costs no download.
    try (DatasetRows rows = new DatasetRows(reader, DatasetReader::read, dataset, limit);
        FactChecker checker = load(err);
        ProgressBar bar = new ProgressBar(err, "Checking", rows.expected())) {
      while (rows.hasNext() && !spec.commandLine().getOut().checkError()) {
        out.accept(checked(rows.next(), checker, err));
        bar.update(++done);
      }
    }
    err.printf("%,d of %,d summaries have an unsupported sentence%n", unsupported, done - failed);
    if (failed > 0) {
      err.printf("error: %,d of %,d rows failed; the others are written%n", failed, done);
    }
    return failed == 0 ? 0 : Main.USER_ERROR;
  }

  private FactChecker load(PrintWriter err) {
    FactCheckerBuilder builder =
        FactChecker.builder()
            .model(model)
            .precision(precision)
            .threads(threads)
            .onDownload(ProgressBar.forDownloads(err));
    Optional.ofNullable(revision).ifPresent(builder::revision);
    Optional.ofNullable(threshold).ifPresent(builder::threshold);
    return builder.build();
  }

  private JsonObject checked(DatasetRows.Row row, FactChecker checker, PrintWriter err) {
    JsonObject json = new JsonObject();
    json.addProperty("id", row.id());
    try {
      if (row.problem() != null) {
        throw row.problem();
      }
      FactCheck check = checker.check(row.document(), String.join("\n\n", row.summaries()));
      unsupported += check.supported() ? 0 : 1;
      json.addProperty("supported", check.supported());
      json.addProperty("support", rounded(check.support()));
      JsonArray sentences = new JsonArray();
      check.sentences().forEach(it -> sentences.add(json(it, row.document())));
      json.add("sentences", sentences);
    } catch (SummarizerException e) {
      failed++;
      json.addProperty("error", e.getMessage());
      err.println("row " + json.get("id") + " failed: " + e.getMessage());
    }
    return json;
  }

  private static JsonObject json(FactCheck.Sentence sentence, String source) {
    JsonObject json = new JsonObject();
    json.addProperty("text", sentence.text());
    json.addProperty("supported", sentence.supported());
    json.addProperty("support", rounded(sentence.support()));
    json.add("evidence", JsonPrinter.spans(sentence.evidence(), source));
    return json;
  }

  /** Downwards, so that a figure never reaches a threshold that its sentence missed. */
  private static double rounded(double support) {
    return Math.floor(support * 1e4) / 1e4;
  }
}
