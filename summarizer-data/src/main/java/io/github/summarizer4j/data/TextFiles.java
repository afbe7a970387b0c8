package io.github.summarizer4j.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UniversalDetector;
import org.tukaani.xz.XZInputStream;

/** Opens plain and compressed text files. */
final class TextFiles {
  private static final int BUFFER_BYTES = 1 << 16;

  private TextFiles() {}

  static BufferedReader open(Path file) throws IOException {
    // A pipe can be read only once, so it cannot be shown to the detector first.
    Charset charset = Files.isRegularFile(file) ? charset(file) : UTF_8;
    return reader(bytes(file), charset);
  }

  static BufferedReader open(byte[] bytes) throws IOException {
    return reader(new ByteArrayInputStream(bytes), charset(new ByteArrayInputStream(bytes)));
  }

  private static BufferedReader reader(InputStream bytes, Charset charset) throws IOException {
    return new BufferedReader(
        new InputStreamReader(new UnicodeBOMInputStream(bytes), charset), BUFFER_BYTES);
  }

  /** Returns the extension that tells a file's format: "csv" for {@code Reviews.CSV.gz}. */
  static String format(Path file) {
    String name = lowerCaseName(file).replaceFirst("\\.(gz|xz)$", "");
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static Charset charset(Path file) throws IOException {
    try (InputStream bytes = bytes(file)) {
      return charset(bytes);
    }
  }

  private static Charset charset(InputStream bytes) throws IOException {
    String name = UniversalDetector.detectCharset(bytes);
    return name == null ? UTF_8 : Charset.forName(name);
  }

  static InputStream bytes(Path file) throws IOException {
    InputStream bytes = Files.newInputStream(file);
    try {
      if (lowerCaseName(file).endsWith(".gz")) {
        return new GZIPInputStream(bytes, BUFFER_BYTES);
      }
      return lowerCaseName(file).endsWith(".xz")
          ? new XZInputStream(new BufferedInputStream(bytes, BUFFER_BYTES))
          : bytes;
    } catch (IOException e) {
      bytes.close();
      throw e;
    }
  }

  private static String lowerCaseName(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }
}
