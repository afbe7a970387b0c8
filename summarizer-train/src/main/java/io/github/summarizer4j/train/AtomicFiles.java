package io.github.summarizer4j.train;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import io.github.summarizer4j.pointer.ModelConfig;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Writes files so that a kill or a full disk leaves the earlier version whole. */
final class AtomicFiles {
  private AtomicFiles() {}

  @FunctionalInterface
  interface Content {
    void writeTo(Path file) throws IOException;
  }

  static void write(Path file, Content content) throws IOException {
    Path partial = file.resolveSibling(file.getFileName() + ".partial");
    try {
      content.writeTo(partial);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  static void write(Path file, byte[] bytes) throws IOException {
    write(file, partial -> Files.write(partial, bytes, CREATE, TRUNCATE_EXISTING, SYNC));
  }

  static void writeJson(Path file, Object value) throws IOException {
    write(file, (ModelConfig.JSON.toJson(value) + "\n").getBytes(StandardCharsets.UTF_8));
  }
}
