package io.github.summarizer4j.train.corpus;

import com.google.gson.JsonObject;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Dataset files that are trained on together. A file that is listed twice is read twice. */
public record Corpus(List<Path> files) {
  private static final int VOCABULARY_ROWS = 24_000;
  private static final int VOCABULARY_CHARACTERS = 2_500;
  private static final int ROWS_ENCODED_TOGETHER = 1_024;

  /** Learns from the first rows of each file, in equal shares. */
  public JsonObject learnVocabulary(int size) {
    try (Stream<String> texts =
        files.stream()
            .flatMap(file -> Datasets.read(file).limit(Math.max(1, VOCABULARY_ROWS / files.size())))
            .map(row -> head(row.document()) + "\n" + head(row.summary()))) {
      return VocabularyLearner.learn(texts, size);
    }
  }

  /** Encodes every row into the store, and reports each that has to be skipped. */
  public void encode(ExampleEncoder encoder, ExampleStore store, Consumer<String> report)
      throws IOException {
    for (Path file : files) {
      int before = store.size();
      try (Stream<Example> stream = Datasets.read(file)) {
        Iterator<Example> rows = stream.iterator();
        while (rows.hasNext()) {
          List<Example> chunk = new ArrayList<>();
          while (rows.hasNext() && chunk.size() < ROWS_ENCODED_TOGETHER) {
            chunk.add(rows.next());
          }
          List<Optional<EncodedExample>> encoded =
              chunk.parallelStream().map(encoder::encode).toList();
          for (int i = 0; i < chunk.size(); i++) {
            if (encoded.get(i).isPresent()) {
              store.add(encoded.get(i).get());
            } else {
              report.accept(
                  "Skipped row %s of %s: its text or summary is empty"
                      .formatted(chunk.get(i).id(), file));
            }
          }
        }
      }
      report.accept("Read %,d examples from %s".formatted(store.size() - before, file));
    }
    if (store.size() == 0) {
      throw new SummarizerException("No row of " + files + " has both a text and a summary");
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

  private static String digest(Path fileOrFolder) throws IOException {
    try (Stream<Path> tree = Files.walk(fileOrFolder)) {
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
    return text.substring(0, Math.min(text.length(), VOCABULARY_CHARACTERS));
  }
}
