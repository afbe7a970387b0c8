package io.github.summarizer4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import io.github.summarizer4j.SummarizerException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;

/**
 * The rows of a dataset run. Until the run ends, a file beside them records its settings, so that
 * the same command goes on where it stopped. Each row has a fingerprint of its document and of
 * those settings, so that none is kept once either has changed.
 */
final class SummaryFile implements RowOutput {
  /** What to do with rows that the file already holds. */
  enum Existing {
    RESUME_IF_UNFINISHED,
    RESUME,
    REPLACE
  }

  static final String ID = "id";
  static final String SUMMARY = "summary";
  static final String ERROR = "error";
  static final String FINGERPRINT = "fingerprint";

  private static final String MARKER_OPENING = "An unfinished run on ";
  private static final int FINGERPRINT_BYTES = 6;

  private final OutputFile file;
  private final RowFormat format;
  private final Path marker;
  private final String run;
  private final String options;
  private final InputStream earlier;
  private final boolean unfinished;
  private boolean hasHeader;
  private boolean written;

  /**
   * @param options those that decide the summaries
   */
  SummaryFile(OutputFile file, RowFormat format, String dataset, String options, Existing existing)
      throws IOException {
    this.file = file;
    this.format = format;
    this.options = options;
    run = MARKER_OPENING + dataset + ", with the options " + options;
    marker = Path.of(file + ".unfinished");
    String marked = Files.exists(marker) ? new String(Files.readAllBytes(marker), UTF_8) : "";
    if (existing == Existing.RESUME_IF_UNFINISHED
        && !marked.isEmpty()
        && !marked.startsWith(MARKER_OPENING)) {
      throw new SummarizerException(
          marker + " exists, and this run needs its name. Move it, or pass --resume or --force");
    }
    unfinished = marked.equals(run);
    boolean resuming =
        !file.isEmpty()
            && (existing == Existing.RESUME || (unfinished && existing != Existing.REPLACE));
    if (!resuming && existing != Existing.REPLACE) {
      file.requireEmpty(
          marked.isEmpty()
              ? "--resume to keep its rows or --force to replace it"
              : "--force, or repeat the command of its unfinished run (see " + marker + ")");
    }
    earlier = resuming ? file.contents() : InputStream.nullInputStream();
    hasHeader = format.header().isEmpty() || (resuming && keepHeader());
  }

  static String fingerprint(String options, String document) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update(options.getBytes(UTF_8));
      return HexFormat.of()
          .formatHex(digest.digest(document.getBytes(UTF_8)), 0, FINGERPRINT_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JVM has SHA-256", e);
    }
  }

  /** A row that was cut off counts as not written. */
  @Override
  public Optional<JsonObject> earlierRow(String id, String document) throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    long quotationMarks = 0;
    for (int next; (next = earlier.read()) >= 0; ) {
      text.write(next);
      quotationMarks += next == '"' ? 1 : 0;
      if (next == '\n' && format.endsRow(quotationMarks)) {
        file.keep(text.size());
        return Optional.of(checked(text.toString(UTF_8), id, document));
      }
    }
    // Only a run of ours ends in the middle of a row. Anything else is someone's file.
    if (text.size() > 0 && !unfinished && !isStartOfRow(text.toString(UTF_8), id)) {
      throw cannotResume("it has another row in place of " + id);
    }
    return Optional.empty();
  }

  @Override
  public void write(JsonObject row) throws IOException {
    file.write((hasHeader ? "" : format.header()) + format.write(row));
    if (!written && !file.isStream()) {
      Files.writeString(marker, run);
    }
    hasHeader = true;
    written = true;
  }

  /** A run with a lower limit than the one that it resumes leaves that one as it is. */
  @Override
  public void finish(boolean wholeDataset) throws IOException {
    if (written || earlier.read() < 0) {
      Files.deleteIfExists(marker);
    } else if (wholeDataset) {
      throw cannotResume("it has more rows than the dataset");
    }
  }

  private boolean keepHeader() throws IOException {
    byte[] header = format.header().getBytes(UTF_8);
    if (!Arrays.equals(earlier.readNBytes(header.length), header)) {
      throw cannotResume("it does not open with a run's column names");
    }
    file.keep(header.length);
    return true;
  }

  private JsonObject checked(String text, String id, String document) {
    JsonObject row =
        format
            .read(text)
            .filter(it -> new JsonPrimitive(id).equals(it.get(ID)))
            .filter(it -> it.has(FINGERPRINT) || it.has(SUMMARY) || it.has(ERROR))
            .orElseThrow(() -> cannotResume("it has another row in place of " + id));
    if (row.has(FINGERPRINT)
        && !new JsonPrimitive(fingerprint(options, document)).equals(row.get(FINGERPRINT))) {
      throw cannotResume(
          "the dataset or the options have changed since row " + id + " was written");
    }
    return row;
  }

  private boolean isStartOfRow(String text, String id) {
    JsonObject row = new JsonObject();
    row.addProperty(ID, id);
    row.addProperty(SUMMARY, "?");
    String written = format.write(row);
    String start = written.substring(0, written.lastIndexOf('?'));
    return text.startsWith(start) || start.startsWith(text);
  }

  private SummarizerException cannotResume(String reason) {
    return new SummarizerException(
        "Cannot resume %s: %s. Name another file, or pass --force to start again"
            .formatted(file, reason));
  }
}
