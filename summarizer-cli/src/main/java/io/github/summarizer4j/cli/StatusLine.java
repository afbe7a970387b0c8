package io.github.summarizer4j.cli;

import java.io.FilterWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;

/**
 * Says on standard error what a command is busy with, and for how long it has run. On a terminal
 * the line is redrawn, and erased at the end; a log gets one now and then. Quick work shows none.
 */
final class StatusLine implements AutoCloseable {
  /** The launcher knows whether standard error is one. Java knows only of the other two streams. */
  @SuppressWarnings("SystemConsoleNull") // Console.isTerminal needs Java 22.
  static final boolean TERMINAL =
      Boolean.parseBoolean(
          System.getProperty("summarizer.terminal", String.valueOf(System.console() != null)));

  /** A line that wraps cannot be erased. */
  private static final int WIDTH = 70;

  private final PrintWriter err;
  private final boolean terminal;
  private final Timer timer = new Timer("status", true);
  private final long started = System.nanoTime();
  private final long quietNanos;
  private long quietSince = started;
  private String text = "";
  private String drawn = "";

  StatusLine(PrintWriter err) {
    this(err, TERMINAL, Duration.ofSeconds(TERMINAL ? 2 : 10));
  }

  /** Nothing is drawn until standard error has been quiet for so long. */
  StatusLine(PrintWriter err, boolean terminal, Duration quiet) {
    this.err = err;
    this.terminal = terminal;
    quietNanos = quiet.toNanos();
    TimerTask tick =
        new TimerTask() {
          @Override
          public void run() {
            draw();
          }
        };
    timer.schedule(tick, 200, 200);
  }

  synchronized void show(String text) {
    String line = TextPrinter.printable(text);
    this.text = line.length() > WIDTH ? line.substring(0, WIDTH - 3) + "..." : line;
  }

  /** Takes the line out of the way of output, which may go to the same terminal. */
  synchronized void makeWayFor(Runnable output) {
    erase();
    output.run();
    draw();
  }

  /** Prints a message that stays. */
  void tell(String message) {
    makeWayFor(() -> err.println(TextPrinter.printable(message)));
  }

  /** Standard error for a download's bars. The line stays away while they are being drawn. */
  PrintWriter forBars() {
    return new PrintWriter(
        new FilterWriter(err) {
          @Override
          public void write(String message, int offset, int length) throws IOException {
            hide();
            super.write(message, offset, length);
          }
        },
        true);
  }

  @Override
  public synchronized void close() {
    timer.cancel();
    text = "";
    erase();
  }

  private synchronized void hide() {
    erase();
    quietSince = System.nanoTime();
  }

  private synchronized void draw() {
    long now = System.nanoTime();
    if (text.isEmpty() || now - quietSince < quietNanos) {
      return;
    }
    String line = text + " (" + Duration.ofNanos(now - started).toSeconds() + " s)";
    if (!terminal) {
      err.println(line);
      quietSince = now;
    } else if (!line.equals(drawn)) {
      erase();
      err.print(line);
      drawn = line;
    }
    err.flush();
  }

  private void erase() {
    if (!drawn.isEmpty()) {
      err.print("\r" + " ".repeat(drawn.length()) + "\r");
      err.flush();
      drawn = "";
    }
  }
}
