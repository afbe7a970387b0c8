package io.github.summarizer4j.train.internal.corpus;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.data.DatasetReader;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Dataset files that are trained on together. A file that is listed twice weighs twice as much. */
public record Corpus(List<Path> files, Columns columns) {
  private static final int SAMPLE_CHARACTERS = 2_500;
  private static final int ROWS_ENCODED_TOGETHER = 256;

  /** The names of the two columns and of their encoding, or null for the usual ones. */
  public record Columns(
      @Nullable String document, @Nullable String summary, @Nullable String encoding) {
    Stream<Example> read(Path file, Consumer<String> report) {
      DatasetReader reader = reader(report);
      return (summary == null ? reader : reader.referenceColumn(summary)).read(file);
    }

    private DatasetReader reader(Consumer<String> report) {
      DatasetReader reader =
          Datasets.reader().onBadRow(row -> report.accept("Skipped " + row.getMessage()));
      reader = encoding == null ? reader : reader.encoding(Charset.forName(encoding));
      return document == null ? reader : reader.documentColumn(document);
    }
  }

  /** All rows that can be read. The caller closes the stream. */
  public Stream<Example> rows() {
    return files.stream().flatMap(file -> columns.read(file, reportedWhenEncoded -> {}));
  }

  /** The same for files that may have no summaries. */
  public Stream<Example> documents(Consumer<String> report) {
    return files.stream().flatMap(file -> columns.reader(report).readDocuments(file));
  }

  /** The beginnings of the first rows of each file, in equal shares. */
  public Stream<Example> sample(int rows) {
    return files.stream()
        .flatMap(
            file ->
                columns
                    .read(file, reportedWhenEncoded -> {})
                    .limit(Math.max(1, rows / files.size())))
        .map(row -> new Example(row.id(), head(row.document()), head(row.summary())));
  }

  /** Encodes each row that is admitted into the store, and reports each that is empty or bad. */
  void encode(
      Predicate<Example> admitted,
      Function<Example, Optional<EncodedExample>> encoder,
      int threads,
      ExampleStore store,
      Consumer<String> report)
      throws IOException {
    Map<Path, int[]> ranges = new HashMap<>();
    for (Path file : files) {
      int before = store.size();
      int[] range = ranges.get(file.toRealPath());
      if (range == null) {
        try (Stream<Example> rows = columns.read(file, report).filter(admitted)) {
          String skipped = "Skipped row %s of %s: its text or summary is empty";
          encode(
              rows.iterator(),
              encoder,
              threads,
              store,
              id -> report.accept(skipped.formatted(id, file)));
        }
        ranges.put(file.toRealPath(), new int[] {before, store.size()});
      } else {
        store.repeat(range[0], range[1]);
      }
      report.accept("Read %,d examples from %s".formatted(store.size() - before, file));
    }
    if (store.size() == 0) {
      throw new SummarizerException(
          "No row of " + files + " is left: each is empty, filtered out or in the validation set");
    }
  }

  private static void encode(
      Iterator<Example> rows,
      Function<Example, Optional<EncodedExample>> encoder,
      int threads,
      ExampleStore store,
      Consumer<String> empty)
      throws IOException {
    while (rows.hasNext()) {
      List<Example> chunk = new ArrayList<>();
      while (rows.hasNext() && chunk.size() < ROWS_ENCODED_TOGETHER) {
        chunk.add(rows.next());
      }
      List<Optional<EncodedExample>> encoded = map(chunk, encoder, threads);
      for (int i = 0; i < chunk.size(); i++) {
        if (encoded.get(i).isPresent()) {
          store.add(encoded.get(i).get());
        } else {
          empty.accept(chunk.get(i).id());
        }
      }
    }
  }

  /** A parallel stream runs in the pool that starts it, and otherwise on every core. */
  static <T, R> List<R> map(List<T> items, Function<T, R> function, int threads) {
    ForkJoinPool pool = new ForkJoinPool(threads);
    try {
      return pool.submit(() -> items.parallelStream().map(function).toList()).join();
    } finally {
      pool.shutdown();
    }
  }

  /** Each file's name and SHA-256, which tell later exactly what a model was trained on. */
  public List<String> digests() throws IOException {
    List<String> digests = new ArrayList<>();
    for (Path file : files) {
      if (!Files.exists(file)) {
        throw new SummarizerException("There is no dataset at " + file);
      }
      digests.add(file.getFileName() + " sha256:" + digest(file));
    }
    return digests;
  }

  /** The same for the other file of each {@code .source} and {@code .target} pair. */
  public List<String> digestsOfPartners() throws IOException {
    return new Corpus(files.stream().flatMap(Corpus::partnerOf).toList(), columns).digests();
  }

  private static Stream<Path> partnerOf(Path dataset) {
    String name = String.valueOf(dataset.getFileName());
    return Stream.of(".source$1", ".target$1")
        .map(it -> name.replaceFirst("(?i)\\.(?:source|target)(\\.[gx]z)?$", it))
        .filter(it -> !it.equals(name))
        .map(dataset::resolveSibling)
        .filter(Files::exists);
  }

  private static String digest(Path fileOrFolder) throws IOException {
    try (Stream<Path> tree = Files.walk(fileOrFolder, FileVisitOption.FOLLOW_LINKS)) {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
        try (InputStream bytes = new DigestInputStream(Files.newInputStream(file), digest)) {
          bytes.transferTo(OutputStream.nullOutputStream());
        }
      }
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JVM has SHA-256", e);
    }
  }

  private static String head(String text) {
    return text.substring(0, Math.min(text.length(), SAMPLE_CHARACTERS));
  }
}
