package io.github.summarizer4j.cli;

import com.google.gson.JsonObject;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** Summarizes a dataset into JSON Lines, in input order, holding only a few rows at a time. */
record DatasetRun(Summarizer summarizer, SummaryOptions options, int threads, PrintWriter err) {
  private static final int ROWS_AHEAD_PER_THREAD = 8;

  void run(Path dataset, long limit, Path output) throws IOException {
    if (Files.exists(output) && Files.isSameFile(dataset, output)) {
      throw new SummarizerException("--output would overwrite the dataset " + dataset);
    }
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try (Stream<Example> stream = Datasets.reader().readDocuments(dataset).limit(limit);
        Writer out = Files.newBufferedWriter(output);
        ProgressBar bar =
            new ProgressBar(err, "Summarizing", limit == Long.MAX_VALUE ? 0 : limit)) {
      Iterator<Example> rows = stream.iterator();
      Deque<CompletableFuture<JsonObject>> pending = new ArrayDeque<>();
      for (long done = 1; rows.hasNext() || !pending.isEmpty(); done++) {
        while (rows.hasNext() && pending.size() < ROWS_AHEAD_PER_THREAD * threads) {
          Example row = rows.next();
          pending.add(CompletableFuture.supplyAsync(() -> summarize(row), pool));
        }
        out.write(pending.remove().join() + "\n");
        out.flush();
        bar.update(done);
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private JsonObject summarize(Example row) {
    long started = System.nanoTime();
    Summary summary = summarizer.summarize(row.document(), options);
    JsonObject json = new JsonObject();
    json.addProperty("id", row.id());
    json.addProperty("summary", summary.lines());
    json.addProperty("method", summary.method().name().toLowerCase(Locale.ROOT));
    json.addProperty("millis", Math.round((System.nanoTime() - started) / 1e5) / 10.0);
    return json;
  }
}
