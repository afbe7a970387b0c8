package io.github.summarizer4j.internal.weights;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/**
 * A folder in the cache for what is derived from one version of a checkpoint's file. Each new one
 * removes those whose file has since changed or gone, as after training or a Spark job.
 *
 * @param origin the file's version and its path, on a line each
 */
record DerivedFolder(Path cache, Path path, String origin) {
  private static final String ORIGIN = "origin.txt";
  private static final String UUID_GLOB = "????????-????-????-????-????????????";

  /** A newer folder may be filling for another machine, whose files we cannot see. */
  private static final Duration SPARED = Duration.ofDays(1);

  /** Takes a {@code method} that differs wherever the derived files do. */
  static DerivedFolder of(Path source, Path cache, String method) throws IOException {
    String origin = version(source) + "\n" + source;
    UUID name = UUID.nameUUIDFromBytes((method + "\n" + origin).getBytes(UTF_8));
    return new DerivedFolder(cache, cache.resolve(name.toString()), origin);
  }

  void create() throws IOException {
    if (Files.exists(path.resolve(ORIGIN))) {
      return;
    }
    AtomicFiles.write(path.resolve(ORIGIN), origin.getBytes(UTF_8));
    try (DirectoryStream<Path> folders = Files.newDirectoryStream(cache, UUID_GLOB)) {
      folders.forEach(DerivedFolder::deleteIfStale);
    }
  }

  private static void deleteIfStale(Path folder) {
    try {
      Instant written = Files.getLastModifiedTime(folder).toInstant();
      if (Files.isDirectory(folder, NOFOLLOW_LINKS)
          && written.isBefore(Instant.now().minus(SPARED))
          && !isCurrent(folder.resolve(ORIGIN))) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
          for (Path file : files) {
            Files.delete(file);
          }
        }
        Files.delete(folder);
      }
    } catch (IOException | InvalidPathException inUseOrAnothers) {
      // It only takes space.
    }
  }

  private static boolean isCurrent(Path originFile) throws IOException {
    String[] lines =
        Files.exists(originFile) ? Files.readString(originFile).split("\n", 2) : new String[0];
    return lines.length == 2
        && Files.exists(Path.of(lines[1]))
        && lines[0].equals(version(Path.of(lines[1])));
  }

  static String version(Path file) throws IOException {
    return Files.size(file) + " " + Files.getLastModifiedTime(file);
  }
}
