package io.github.summarizer4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.summarizer4j.BertScorer;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.data.DatasetReader;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Evaluator;
import io.github.summarizer4j.eval.report.Report;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "evaluate",
    description =
        "Measure a model, saved summaries and baselines on a dataset, and test the first against the rest.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class EvaluateCommand implements Callable<Integer> {
  @Spec CommandSpec spec;
  @Mixin ScoringOptions scoring;

  @Option(names = "--document-column", paramLabel = "NAME", description = "Holds the documents.")
  @Nullable String documentColumn;

  @Option(
      names = "--predictions",
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Saved summaries, as summarize --dataset writes them. Then no model runs unless --model names one.")
  List<Path> predictions = new ArrayList<>();

  @Option(
      names = "--baseline",
      split = ",",
      defaultValue = "lead-3",
      paramLabel = "NAME",
      description =
          "lead, luhn, textrank or lsa, with -N for N sentences or -Nw for N words; oracle; or none (default: lead-3).")
  List<String> baselines;

  @Option(names = "--no-model", description = "Measure only the baselines.")
  boolean noModel;

  @Option(
      names = "--no-references",
      description = "Read no references, as for a dataset that has no column of them.")
  boolean noReferences;

  @Option(
      names = "--faithfulness",
      arity = "0..1",
      fallbackValue = FactChecker.DEFAULT_MODEL,
      paramLabel = "ID_OR_DIR",
      description =
          "Check each sentence against its source. Downloads ${FALLBACK-VALUE} by default.")
  @Nullable String faithfulness;

  @Option(
      names = "--copy-threshold",
      paramLabel = "N",
      description = "A sentence that shares more words is a copy (default: 15).")
  @Nullable Integer copyThreshold;

  @Option(
      names = "--trace",
      description = "Measure beta, the pointer's gate. A report does so too.")
  boolean trace;

  @Option(names = "--report", paramLabel = "OUT.html", description = "Also write a web page.")
  @Nullable Path report;

  @Option(
      names = "--report-examples",
      paramLabel = "N",
      description = "Examples on that page (default: 20).")
  int reportExamples = 20;

  @Option(names = "--force", description = "Replace the report if it exists.")
  boolean force;

  @Mixin ModelOptions model;
  @Mixin SearchOptions search;

  @Override
  public Integer call() throws IOException {
    PrintWriter err = spec.commandLine().getErr();
    refuseIdleOptions();
    Evaluator.Builder evaluator = evaluator();
    DatasetReader reader = scoring.reader(err);
    List<Example> examples =
        examples(documentColumn == null ? reader : reader.documentColumn(documentColumn), err);
    new Usage(spec)
        .require(
            !scoring.bertScore || examples.stream().anyMatch(it -> !it.references().isEmpty()),
            "--bertscore needs references");
    List<Contender> contenders = contenders(reader, examples, err);
    if (report == null) {
      measure(contenders, evaluator, examples.size());
      return 0;
    }
    List<Path> inputs = Stream.concat(Stream.of(scoring.dataset), predictions.stream()).toList();
    try (OutputFile page = new OutputFile(report, inputs)) {
      if (!force) {
        page.requireEmpty("--force to replace it");
      }
      page.write(measure(contenders, evaluator, examples.size()).html(reportExamples));
    }
    err.println("Wrote " + report);
    return 0;
  }

  private List<Example> examples(DatasetReader reader, PrintWriter err) {
    if (!noReferences) {
      try {
        return scoring.rows(reader::read);
      } catch (SummarizerException e) {
        if (scoring.referenceColumn != null
            || !String.valueOf(e.getMessage()).contains("no reference column")) {
          throw e;
        }
        err.println("No column of references, so no ROUGE. --reference-column would name one");
      }
    }
    return scoring.rows(reader::readDocuments);
  }

  private @Nullable FactChecker checker(PrintWriter err) {
    return faithfulness == null
        ? null
        : FactChecker.builder()
            .model(faithfulness)
            .threads(model.threads)
            .onDownload(ProgressBar.forDownloads(err))
            .build();
  }

  private boolean runsModel() {
    return model.model != null || (predictions.isEmpty() && !noModel);
  }

  private void refuseIdleOptions() {
    Usage usage = new Usage(spec);
    usage.require(!noModel || model.model == null, "Give either --model or --no-model, not both");
    if (!runsModel()) {
      String reason = "applies to a model, and none runs. A baseline's name sets its length";
      usage.refuseAll("model", reason);
      usage.refuseAll("search", reason);
      usage.refuse("--trace", reason);
    }
    if (noReferences) {
      usage.refuse("--reference-column", "does not go with --no-references");
    }
    if (report == null) {
      usage.refuse("--report-examples", "goes with --report");
      usage.refuse("--force", "goes with --report");
    }
    if (predictions.isEmpty()) {
      usage.refuse("--prediction-column", "goes with --predictions");
    }
  }

  /** Prints the results, and returns them. */
  private Report measure(List<Contender> contenders, Evaluator.Builder evaluator, int examples) {
    PrintWriter err = spec.commandLine().getErr();
    List<Evaluation> evaluations = new ArrayList<>();
    try (FactChecker checker = checker(err);
        BertScorer scorer = scoring.bertScorer(err)) {
      Optional.ofNullable(checker).ifPresent(evaluator::factChecker);
      Optional.ofNullable(scorer).ifPresent(evaluator::bertScorer);
      for (Contender contender : contenders) {
        try (ProgressBar bar = new ProgressBar(err, contender.name(), examples)) {
          evaluations.add(
              contender
                  .run()
                  .apply(evaluator.progress(bar::update).build())
                  .named(contender.name()));
        }
      }
    }
    Report results = Report.of(evaluations);
    (scoring.json ? results.json() : results.table())
        .lines()
        .forEach(spec.commandLine().getOut()::println);
    return results;
  }

  private Evaluator.Builder evaluator() {
    if (reportExamples < 0) {
      throw new SummarizerException("--report-examples must be at least 0");
    }
    Evaluator.Builder builder =
        scoring
            .evaluator()
            .options(search.builder().trace(trace || report != null).build())
            .keptTraces(report == null ? 0 : reportExamples);
    return copyThreshold == null ? builder : builder.copyThreshold(copyThreshold);
  }

  private List<Contender> contenders(
      DatasetReader reader, List<Example> examples, PrintWriter err) {
    List<Contender> contenders = new ArrayList<>();
    if (runsModel()) {
      contenders.add(
          new Contender(
              model.model == null ? "news" : model.model,
              evaluator -> {
                try (Summarizer summarizer = model.load(err)) {
                  return evaluator.evaluate(summarizer, examples);
                }
              }));
    }
    for (Path file : predictions) {
      List<String> summaries = savedSummaries(reader, examples, file);
      contenders.add(
          new Contender(nameOf(file), evaluator -> evaluator.evaluate(summaries, examples)));
    }
    baselines.stream()
        .filter(name -> !name.equalsIgnoreCase("none"))
        .forEach(name -> contenders.add(Contender.baseline(name, examples)));
    if (contenders.isEmpty()) {
      throw new SummarizerException("Nothing to evaluate: name a model, predictions or a baseline");
    }
    return contenders;
  }

  /** {@code summarize} writes UTF-8, whatever the encoding of the dataset. */
  private List<String> savedSummaries(DatasetReader reader, List<Example> examples, Path file) {
    try {
      return reader.encoding(UTF_8).readSummariesOf(examples, file);
    } catch (SummarizerException e) {
      if (scoring.encoding.charset.equals(UTF_8)) {
        throw e;
      }
      return reader.readSummariesOf(examples, file);
    }
  }

  /** A file's name alone, unless another has the same. */
  private String nameOf(Path file) {
    long namesakes =
        predictions.stream().filter(other -> other.endsWith(file.getFileName())).count();
    return (namesakes > 1 ? file : file.getFileName()).toString();
  }
}
