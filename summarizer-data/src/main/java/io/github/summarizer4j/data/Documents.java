package io.github.summarizer4j.data;

import static io.github.summarizer4j.Summarizer.MAX_CHARACTERS;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.github.summarizer4j.SummarizerException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Reads the prose of a document: plain text in any usual encoding, Markdown, HTML or PDF. Markdown
 * is known by its extension; HTML and PDF by that or by how they begin.
 *
 * <p>Each method throws {@link SummarizerException} if the document cannot be read, is of another
 * format, or has more text than {@link io.github.summarizer4j.Summarizer#MAX_CHARACTERS}. PDF needs
 * the optional dependency {@code org.apache.pdfbox:pdfbox}. The methods are thread-safe.
 */
public final class Documents {
  /** No encoding takes more than four bytes a character. */
  private static final int MAX_BYTES = 4 * MAX_CHARACTERS;

  private static final int OPENING_BYTES = 8;
  private static final Pattern OTHER_FORMAT =
      Pattern.compile("\\{\\\\rtf|PK\\x03\\x04|\\xD0\\xCF\\x11\\xE0");
  private static final Pattern HTML =
      Pattern.compile("(?i)\\s*+(?:<\\?xml[^>]*+>\\s*+)?<(?:!doctype html|html)\\b");

  /** Compressed data has several times this share of control characters. */
  private static final double MOST_CONTROLS = 0.02;

  private static final char ESCAPE = 0x1B;

  /** A terminal's colour codes, and a NUL or an end-of-file mark that an export left. */
  private static final Pattern STRAYS = Pattern.compile("\\e\\[[\\d;]{0,40}m|[\\x00\\x1A]");

  private Documents() {}

  /** Reads a file, which may be compressed as {@code .gz} or {@code .xz}. */
  public static String read(Path file) {
    try {
      if (Files.isRegularFile(file) && file.toString().toLowerCase(Locale.ROOT).endsWith(".pdf")) {
        return pdf(() -> PdfText.of(file)); // Its pictures may be of any size.
      }
      try (InputStream bytes = TextFiles.bytes(file)) {
        return parse(bytes, TextFiles.format(file));
      }
    } catch (IOException e) {
      throw RowStream.unreadable(file, e);
    }
  }

  /** Reads a stream, and leaves it open. Its name gives the extension, and stands in messages. */
  public static String read(InputStream bytes, String name) {
    try {
      return parse(bytes, name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
    } catch (IOException e) {
      throw RowStream.unreadable(name, e);
    }
  }

  static void checkLength(long characters) throws IOException {
    if (characters > MAX_CHARACTERS) {
      throw new IOException(
          String.format(Locale.ROOT, "it is over the limit of %,d characters", MAX_CHARACTERS));
    }
  }

  private static String parse(InputStream stream, String format) throws IOException {
    byte[] bytes = stream.readNBytes(MAX_BYTES + 4);
    checkLength(bytes.length / 4);
    String opening = new String(bytes, 0, Math.min(bytes.length, OPENING_BYTES), ISO_8859_1);
    if (opening.startsWith("%PDF-")) {
      return pdf(() -> PdfText.of(bytes));
    }
    if (OTHER_FORMAT.matcher(opening).lookingAt()) {
      throw notText();
    }
    String text = decode(bytes);
    return switch (format) {
      case "md", "markdown", "mdown" -> MarkdownText.of(text);
      case "html", "htm", "xhtml" -> HtmlText.ofPage(text);
      default -> HTML.matcher(text).lookingAt() ? HtmlText.ofPage(text) : text;
    };
  }

  private static String decode(byte[] bytes) throws IOException {
    StringBuilder text = new StringBuilder();
    char[] buffer = new char[1 << 13];
    try (Reader reader = TextFiles.open(bytes)) {
      for (int count; (count = reader.read(buffer)) >= 0; ) {
        checkLength(text.append(buffer, 0, count).length());
      }
    }
    long controls = text.chars().filter(c -> c < '\t' || (c > '\r' && c < ESCAPE)).count();
    if (controls > Math.max(1, MOST_CONTROLS * text.length())) {
      throw notText();
    }
    return STRAYS.matcher(text).replaceAll("");
  }

  private static IOException notText() {
    return new IOException("it is not text, Markdown, HTML or PDF; save it as PDF or UTF-8 text");
  }

  private interface PdfReading {
    String text() throws IOException;
  }

  private static String pdf(PdfReading reading) throws IOException {
    try {
      return reading.text();
    } catch (NoClassDefFoundError e) {
      throw new IOException("PDF needs the dependency org.apache.pdfbox:pdfbox", e);
    }
  }
}
