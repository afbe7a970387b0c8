package io.github.summarizer4j.train;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerBuilder;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.train.internal.corpus.Corpus;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A model that writes the summaries for another to learn from, each of them once. */
record Teacher(String model, SummaryOptions options) {
  private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();
  private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(15);

  /**
   * A line of its file. The {@code origin} is a digest of the teacher, its options and the text.
   */
  private record Row(String id, String document, String summary, String origin) {}

  /** Beside the model's folder, since a model is passed on and the texts may be private. */
  static Path fileFor(Path output) {
    Path folder = output.toAbsolutePath().normalize();
    return folder.resolveSibling(folder.getFileName() + "-teacher.jsonl");
  }

  /** Adds the summaries that the file lacks, and returns it as a corpus. */
  Corpus teach(Corpus texts, Path file, SummarizerBuilder builder, TrainingListener listener)
      throws IOException {
    long total;
    try (Stream<Example> rows = readable(texts, message -> {})) {
      total = rows.count();
    }
    try (Stream<Example> rows = readable(texts, listener::onMessage)) {
      Iterator<Example> left = rows.iterator();
      long done = Files.exists(file) ? skipWritten(file, left) : 0;
      listener.onMessage("%s has %,d of %,d summaries by %s".formatted(file, done, total, model));
      if (left.hasNext()) {
        try (Summarizer summarizer = builder.model(model).build()) {
          write(summarizer, left, file, new Counter(done, total, listener));
        }
      }
    }
    if (total == 0) {
      throw new SummarizerException("No row of " + texts.files() + " has a text");
    }
    return new Corpus(List.of(file), new Corpus.Columns("document", "summary", null));
  }

  private static Stream<Example> readable(Corpus texts, Consumer<String> report) {
    return texts
        .documents(report)
        .filter(
            row -> {
              String text = row.document();
              boolean fit = !text.isBlank() && text.length() <= Summarizer.MAX_CHARACTERS;
              if (!fit) {
                report.accept("Skipped row %s: its text is empty or too long".formatted(row.id()));
              }
              return fit;
            });
  }

  /** Passes over the texts that the file has, and cuts off a line that a kill left unfinished. */
  private long skipWritten(Path file, Iterator<Example> texts) throws IOException {
    long rows = 0;
    try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "rw");
        BufferedReader lines =
            new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
      long whole = afterLastLineBreak(bytes);
      for (String line = lines.readLine(), next; line != null; line = next, rows++) {
        next = lines.readLine();
        Row row = parsed(line);
        if (row == null && next == null && whole < bytes.length() && line.startsWith("{")) {
          bytes.setLength(whole);
          return rows;
        }
        if (row == null || !texts.hasNext() || !origin(texts.next()).equals(row.origin())) {
          throw new SummarizerException(
              "Line %d of %s is not from this teacher and these texts: move the file, or choose another folder"
                  .formatted(rows + 1, file));
        }
      }
      if (whole < bytes.length()) {
        bytes.seek(bytes.length());
        bytes.write('\n');
      }
    }
    return rows;
  }

  private static long afterLastLineBreak(RandomAccessFile file) throws IOException {
    for (long end = file.length(); end > 0; end--) {
      file.seek(end - 1);
      if (file.read() == '\n') {
        return end;
      }
    }
    return 0;
  }

  private static @Nullable Row parsed(String line) {
    try {
      return JSON.fromJson(line, Row.class);
    } catch (JsonParseException unfinished) {
      return null;
    }
  }

  private void write(Summarizer summarizer, Iterator<Example> texts, Path file, Counter counter)
      throws IOException {
    while (texts.hasNext()) {
      List<Example> batch = new ArrayList<>();
      while (texts.hasNext() && batch.size() < summarizer.parallelism()) {
        batch.add(texts.next());
      }
      List<Summary> summaries =
          summarizer.summarizeAll(batch.stream().map(Example::document).toList(), options);
      StringBuilder lines = new StringBuilder();
      for (int i = 0; i < batch.size(); i++) {
        Example text = batch.get(i);
        JSON.toJson(
            new Row(text.id(), text.document(), summaries.get(i).text(), origin(text)), lines);
        lines.append('\n');
      }
      Files.write(file, lines.toString().getBytes(UTF_8), CREATE, WRITE, APPEND);
      counter.add(batch.size());
    }
  }

  private String origin(Example text) {
    return UUID.nameUUIDFromBytes((this + text.document()).getBytes(UTF_8)).toString();
  }

  /** Tells now and then how far the teacher is. */
  private static final class Counter {
    private final long total;
    private final TrainingListener listener;
    private long done;
    private Instant reported = Instant.now();

    Counter(long done, long total, TrainingListener listener) {
      this.done = done;
      this.total = total;
      this.listener = listener;
    }

    void add(int summaries) {
      done += summaries;
      if (done == total || reported.plus(BETWEEN_REPORTS).isBefore(Instant.now())) {
        listener.onMessage("The teacher has written %,d of %,d summaries".formatted(done, total));
        reported = Instant.now();
      }
    }
  }
}
