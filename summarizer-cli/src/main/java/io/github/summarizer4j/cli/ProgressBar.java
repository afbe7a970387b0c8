package io.github.summarizer4j.cli;

import static io.github.summarizer4j.cli.StatusLine.TERMINAL;

import io.github.summarizer4j.DownloadListener;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Progress on standard error: a bar that redraws on a terminal, and an occasional line in a log.
 */
final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 30;

  private static final long INTERVAL = Duration.ofMillis(TERMINAL ? 100 : 10_000).toNanos();

  private final PrintWriter err;
  private final String label;
  private final long total;
  private long drawnAt = System.nanoTime();
  private long done;
  private boolean visible;

  /** A total below 1 means that it is unknown. */
  ProgressBar(PrintWriter err, String label, long total) {
    this.err = err;
    this.label = label;
    this.total = total;
  }

  /** Shows a bar for each file. */
  static DownloadListener forDownloads(PrintWriter err) {
    Map<String, ProgressBar> bars = new HashMap<>();
    return (file, done, total) ->
        bars.computeIfAbsent(file, name -> new ProgressBar(err, name, total)).update(done);
  }

  void update(long done) {
    this.done = done;
    if (done == total) {
      close();
    } else if (System.nanoTime() - drawnAt >= INTERVAL) {
      draw(TERMINAL ? "\r" : System.lineSeparator());
      visible = true;
    }
  }

  /** Draws the last state, unless the work was too quick for any to be shown. */
  @Override
  public void close() {
    if (visible) {
      draw(System.lineSeparator());
      visible = false;
    }
  }

  static String describe(String label, long done, long total) {
    if (total < 1) {
      return "%s %,d".formatted(label, done);
    }
    int filled = (int) Math.min(WIDTH, WIDTH * done / total);
    String bar = "#".repeat(filled) + "-".repeat(WIDTH - filled);
    return "%s [%s] %,d of %,d".formatted(label, bar, done, total);
  }

  private void draw(String ending) {
    err.print(describe(label, done, total) + ending);
    err.flush();
    drawnAt = System.nanoTime();
  }
}
