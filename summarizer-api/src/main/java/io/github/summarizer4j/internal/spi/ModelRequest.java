package io.github.summarizer4j.internal.spi;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.DownloadListener;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.SummarizerException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A builder's settings. With neither a hub id nor a folder, it asks for the bundled model. */
public record ModelRequest(
    @Nullable String hubId,
    @Nullable Path folder,
    String revision,
    Device device,
    Precision precision,
    int threads,
    boolean exact,
    int queueLimit,
    DownloadListener downloadListener,
    @Nullable FactChecker factChecker) {
  public static final String DEFAULT_REVISION = "main";
  public static final int DEFAULT_QUEUE_LIMIT = 100_000;

  /**
   * A hub id is a name, or an owner and a name. A mistyped path must not be sent to the hub as one.
   */
  public static @Nullable Path folderNamed(String name) {
    boolean hubLike = name.matches("[@\\w-][\\w.-]*(/[\\w.-]+)?");
    try {
      return !hubLike || Files.isDirectory(Path.of(name)) ? Path.of(name) : null;
    } catch (InvalidPathException e) {
      throw new SummarizerException("Neither a hub model nor a folder: " + name, e);
    }
  }
}
