package io.github.summarizer4j.data;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.io.RandomAccessReadBufferedFile;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.text.PDFTextStripper;

/** The text of a PDF. Only this class needs PDFBox, which is optional. */
final class PdfText extends PDFTextStripper {
  private final StringWriter written = new StringWriter();
  private final List<String> pages = new ArrayList<>();
  private long characters;

  private PdfText() {
    setLineSeparator("\n");
    setParagraphEnd("\n");
  }

  static String of(Path file) throws IOException {
    return of(new RandomAccessReadBufferedFile(file));
  }

  static String of(byte[] bytes) throws IOException {
    return of(new RandomAccessReadBuffer(bytes));
  }

  private static String of(RandomAccessRead source) throws IOException {
    PdfText stripper = new PdfText();
    try (source;
        PDDocument document = load(source)) {
      stripper.writeText(document, stripper.written);
    }
    String text = PrintedPages.flow(stripper.pages);
    if (text.isBlank()) {
      throw new IOException("the PDF holds no text; if it is a scan, run OCR on it first");
    }
    return text;
  }

  private static PDDocument load(RandomAccessRead source) throws IOException {
    try {
      return Loader.loadPDF(source);
    } catch (InvalidPasswordException e) {
      throw new IOException("the PDF needs a password; save a copy without one", e);
    } catch (IOException e) {
      throw new IOException("it is not a PDF, or is damaged (" + e.getMessage() + ")", e);
    }
  }

  @Override
  protected void endPage(PDPage page) throws IOException {
    characters += written.getBuffer().length();
    Documents.checkLength(characters);
    pages.add(written.toString());
    written.getBuffer().setLength(0);
  }
}
