package io.github.summarizer4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import io.github.summarizer4j.SummarizerException;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The output of a dataset run. Until the run ends, a file beside it records its settings, so that
 * the same command goes on where it stopped and no other overwrites or mixes with its rows.
 */
final class SummaryFile implements Closeable {
  private final Path file;
  private final Path marker;
  private final String settings;
  private final InputStream earlier;
  private long keptBytes;
  private @Nullable OutputStream out;

  SummaryFile(Path file, String settings, boolean resume) throws IOException {
    this.file = file;
    this.settings = settings;
    marker = Path.of(file + ".unfinished");
    boolean exists = Files.isRegularFile(file) && Files.size(file) > 0;
    boolean unfinished = exists && Files.exists(marker);
    if (unfinished && !Files.readString(marker).equals(settings)) {
      throw new SummarizerException(
          "%s holds an unfinished run on %s. Repeat that command to go on, or delete the file"
              .formatted(file, Files.readString(marker)));
    }
    earlier =
        exists && (resume || unfinished)
            ? new BufferedInputStream(Files.newInputStream(file))
            : InputStream.nullInputStream();
  }

  /**
   * Returns the next row of an earlier run, which must have this id. A line that was cut off counts
   * as not written.
   */
  Optional<JsonObject> earlierRow(String id) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next; (next = earlier.read()) != '\n'; line.write(next)) {
      if (next < 0) {
        return Optional.empty();
      }
    }
    keptBytes += line.size() + 1;
    String mismatch = "Cannot resume " + file + ": it has another row in place of " + id;
    try {
      if (JsonParser.parseString(line.toString(UTF_8)) instanceof JsonObject row
          && new JsonPrimitive(id).equals(row.get("id"))) {
        return Optional.of(row);
      }
    } catch (JsonParseException e) {
      throw new SummarizerException(mismatch, e);
    }
    throw new SummarizerException(mismatch);
  }

  /** Adds a row after the earlier ones that were asked for. It is written at once. */
  void write(JsonObject row) throws IOException {
    if (out == null) {
      out = open();
    }
    out.write((row + "\n").getBytes(UTF_8));
  }

  /** A run with a lower limit than the one that it resumes leaves that one unfinished. */
  void finish() throws IOException {
    if (out != null || earlier.read() < 0) {
      Files.deleteIfExists(marker);
    }
  }

  private OutputStream open() throws IOException {
    if (keptBytes > 0) {
      try (FileChannel channel = FileChannel.open(file, WRITE)) {
        channel.truncate(keptBytes);
      }
    }
    OutputStream opened =
        keptBytes > 0 ? Files.newOutputStream(file, APPEND) : Files.newOutputStream(file);
    if (Files.isRegularFile(file, NOFOLLOW_LINKS)) { // Not beside /dev/stdout.
      Files.writeString(marker, settings);
    }
    return opened;
  }

  @Override
  public void close() throws IOException {
    try (earlier) {
      if (out != null) {
        out.close();
      }
    }
  }
}
