package io.github.summarizer4j.cli;

import io.github.summarizer4j.BertScorer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.data.BadRowException;
import io.github.summarizer4j.data.DatasetReader;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.eval.Evaluator;
import io.github.summarizer4j.eval.Rouge;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code score} and {@code evaluate} share. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ScoringOptions {
  @Option(
      names = "--dataset",
      required = true,
      paramLabel = "FILE",
      description = "JSON Lines, CSV, TSV, Parquet, a .source file or a folder of stories.")
  Path dataset;

  @Mixin EncodingOption encoding;

  @Option(names = "--limit", paramLabel = "N", description = "Read only the first rows.")
  long limit = Long.MAX_VALUE;

  @Option(names = "--json", description = "Print JSON, with shares from 0 to 1.")
  boolean json;

  @Option(names = "--reference-column", paramLabel = "NAME", description = "Holds the references.")
  @Nullable String referenceColumn;

  @Option(
      names = "--prediction-column",
      paramLabel = "NAME",
      description = "Holds the summaries to score.")
  @Nullable String predictionColumn;

  @Option(names = "--skip-bad-rows", description = "Report a bad row and go on without it.")
  boolean skipBadRows;

  @Option(
      names = "--bertscore",
      description = "Also measure BERTScore. Downloads " + BertScorer.DEFAULT_MODEL + ".")
  boolean bertScore;

  @Option(names = "--no-stem", description = "Do not stem words for ROUGE.")
  boolean noStem;

  @Option(
      names = "--no-split",
      description = "For ROUGE-Lsum, end sentences at line breaks only, as rouge-score does.")
  boolean noSplit;

  @Option(
      names = "--resamples",
      paramLabel = "N",
      description = "Draws behind an interval (default: 1000).")
  @Nullable Integer resamples;

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the intervals (default: 1).")
  @Nullable Long seed;

  DatasetReader reader(PrintWriter err) {
    DatasetReader reader = Datasets.reader().encoding(encoding.charset);
    reader = referenceColumn == null ? reader : reader.referenceColumn(referenceColumn);
    reader = predictionColumn == null ? reader : reader.predictionColumn(predictionColumn);
    return skipBadRows
        ? reader.onBadRow(row -> err.println("skipped " + row.getMessage()))
        : reader;
  }

  /** Reads every row before any work starts, so that a bad one costs no time. */
  <T> List<T> rows(Function<Path, Stream<T>> open) {
    if (limit < 1) {
      throw new SummarizerException("--limit must be at least 1");
    }
    try (Stream<T> stream = open.apply(dataset)) {
      List<T> rows = stream.limit(limit).toList();
      if (rows.isEmpty()) {
        throw new SummarizerException(dataset + " has no rows");
      }
      return rows;
    } catch (BadRowException e) {
      throw new SummarizerException(
          e.getMessage()
              + System.lineSeparator()
              + "--help lists the options that name columns and skip bad rows.",
          e);
    }
  }

  /** The caller closes it. */
  @Nullable BertScorer bertScorer(PrintWriter err) {
    return bertScore
        ? BertScorer.of(
            BertScorer.DEFAULT_MODEL, BertScorer.DEFAULT_LAYER, ProgressBar.forDownloads(err))
        : null;
  }

  Evaluator.Builder evaluator() {
    Rouge rouge = noStem ? Rouge.standard().withoutStemming() : Rouge.standard();
    Evaluator.Builder builder =
        Evaluator.builder().rouge(noSplit ? rouge.withoutSentenceSplitting() : rouge);
    if (resamples != null) {
      builder.resamples(resamples);
    }
    return seed == null ? builder : builder.seed(seed);
  }
}
