package io.github.summarizer4j.cli;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.data.Document;
import io.github.summarizer4j.data.Documents;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file to summarize, or standard input.
 *
 * @param problem why a folder gave no files, which is reported in their place
 */
record Input(Path path, @Nullable String problem) {
  static final Path STANDARD_STREAM = Path.of("-");

  /** An input that has been read. */
  record Source(String name, Document document) {
    String text() {
      return document.text();
    }
  }

  /** A file itself, or the files at any depth in a folder, in the order of their paths. */
  static List<Input> in(Path path) {
    if (path.equals(STANDARD_STREAM) || !Files.isDirectory(path)) {
      return List.of(new Input(path, null));
    }
    List<Input> files = below(path);
    return files.isEmpty() ? List.of(new Input(path, path + " has no files")) : files;
  }

  private static List<Input> below(Path folder) {
    List<Path> entries;
    try (Stream<Path> listed = Files.list(folder)) {
      entries = listed.filter(it -> !isHidden(it)).sorted().toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of(new Input(folder, "Cannot list the folder " + folder));
    }
    return entries.stream().flatMap(Input::entry).toList();
  }

  /** A link to a folder may lead in a circle, and a pipe may never end. */
  private static Stream<Input> entry(Path path) {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      return below(path).stream();
    }
    boolean special = Files.exists(path) && !Files.isRegularFile(path);
    return special ? Stream.empty() : Stream.of(new Input(path, null));
  }

  /** With what Word, Windows and macOS leave beside documents. */
  private static boolean isHidden(Path path) {
    return path.getFileName()
        .toString()
        .matches("(?is)(\\.|~\\$).*|thumbs\\.db|desktop\\.ini|__MACOSX");
  }

  String name() {
    return path.toString();
  }

  /** In bytes, or 0 if unknown. */
  long size() {
    return path.toFile().length();
  }

  Source read(Charset encoding) {
    if (problem != null) {
      throw new SummarizerException(problem);
    }
    return new Source(
        name(),
        path.equals(STANDARD_STREAM)
            ? Documents.load(System.in, "standard input", encoding)
            : Documents.load(path, encoding));
  }
}
