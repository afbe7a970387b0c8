package io.github.summarizer4j.cli;

import static io.github.summarizer4j.cli.SummaryFile.ERROR;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.cli.DatasetRows.Row;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Summarizes a dataset in input order. A row that fails is reported, and the run goes on. */
final class DatasetRun {
  /**
   * @param spans whether a row lists its sentences with their spans
   * @param description of all that decides the summaries, for their fingerprints
   */
  record Settings(SummaryOptions options, boolean spans, String description) {}

  private final DatasetRows rows;
  private final RowOutput output;
  private final Settings settings;
  private final StatusLine status;
  private long done;
  private long failed;

  DatasetRun(DatasetRows rows, RowOutput output, Settings settings, StatusLine status) {
    this.rows = rows;
    this.output = output;
    this.settings = settings;
    this.status = status;
  }

  /** Returns whether every row has a summary. */
  boolean run(Summarizer summarizer) throws IOException {
    showProgress();
    try (OrderedWork<JsonObject> work = new OrderedWork<>(summarizer, this::write)) {
      boolean resuming = true;
      while (hasNext(work)) {
        Row row = rows.next();
        Optional<JsonObject> earlier =
            resuming ? output.earlierRow(row.id(), row.document()) : Optional.empty();
        if (earlier.isPresent()) {
          count(earlier.get());
          continue;
        }
        if (resuming && done > 0) {
          status.tell("Resuming after %,d rows".formatted(done));
        }
        resuming = false;
        work.add(() -> summarize(row, summarizer), row.document().length());
      }
      work.finish();
      output.finish(rows.endedByItself());
    }
    if (failed > 0) {
      status.tell("error: %,d of %,d rows failed; the others are written".formatted(failed, done));
    }
    return failed == 0;
  }

  /** A dataset that breaks off gets the summaries before the break, and stays unfinished. */
  private boolean hasNext(OrderedWork<JsonObject> work) {
    try {
      return rows.hasNext();
    } catch (SummarizerException e) {
      work.finish();
      throw e;
    }
  }

  private void write(JsonObject row) {
    try {
      output.write(row);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    count(row);
  }

  private void count(JsonObject row) {
    if (row.has(ERROR)) {
      failed++;
      status.tell("row " + row.get(SummaryFile.ID) + " failed: " + row.get(ERROR).getAsString());
    }
    done++;
    showProgress();
  }

  private void showProgress() {
    status.show(ProgressBar.describe("Summarizing", done, rows.expected()));
  }

  private JsonObject summarize(Row row, Summarizer summarizer) {
    long started = System.nanoTime();
    JsonObject json = new JsonObject();
    json.addProperty(SummaryFile.ID, row.id());
    Outcome.of(
            () -> {
              if (row.problem() != null) {
                throw row.problem();
              }
              return summarizer.summarize(row.document(), settings.options());
            })
        .orReport(error -> json.addProperty(ERROR, error))
        .ifPresent(summary -> describe(summary, row, System.nanoTime() - started, json));
    json.addProperty(
        SummaryFile.FINGERPRINT, SummaryFile.fingerprint(settings.description(), row.document()));
    return json;
  }

  private void describe(Summary summary, Row row, long nanos, JsonObject json) {
    JsonPrinter.describe(summary, json);
    json.addProperty("millis", Math.round(nanos / 1e5) / 10.0);
    if (settings.spans()) {
      JsonArray sentences = new JsonArray();
      summary.sentences().forEach(it -> sentences.add(JsonPrinter.sentence(it, row.document())));
      json.add("sentences", sentences);
    }
  }
}
