package io.github.summarizer4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.cli.Input.Source;
import io.github.summarizer4j.data.Documents;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class HtmlPrinterTest {
  private static final String MARKUP = "</pre><script>go()</script> &amp; \"so\"";
  private static final String TEXT = "One  line.\n\n  Another, with " + MARKUP + " in it.";

  @Test
  void eachSentenceMarksItsOwnSpansHoweverTheyOverlap() throws IOException {
    Random random = new Random(1);
    List<Summary.Sentence> sentences = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      int start = random.nextInt(TEXT.length());
      Span span = new Span(start, start + 1 + random.nextInt(TEXT.length() - start));
      sentences.add(new Summary.Sentence("Sentence " + i, List.of(span)));
    }

    Document page = page("a.txt", sentences);

    assertThat(page.expectFirst("pre").wholeText()).isEqualTo(TEXT);
    for (int i = 0; i < sentences.size(); i++) {
      assertThat(page.select("mark.s" + i).stream().map(Element::wholeText).collect(joining()))
          .isEqualTo(sentences.get(i).sourceSpans().get(0).in(TEXT));
      assertThat(page.select(page.expectFirst("a.s" + i).attr("href") + ".s" + i)).hasSize(1);
      assertThat(page.select("style").html()).contains(".s" + i + "{");
    }
  }

  @Test
  void textStaysText() throws IOException {
    Document page = page(MARKUP, List.of(new Summary.Sentence(MARKUP, List.of())));

    assertThat(page.select("script")).isEmpty();
    assertThat(page.select("h1, a, .error").eachText()).hasSize(4).containsOnly(MARKUP);
  }

  private static Document page(String name, List<Summary.Sentence> sentences) throws IOException {
    StringBuilder page = new StringBuilder();
    HtmlPrinter printer = new HtmlPrinter(page::append);
    ByteArrayInputStream bytes = new ByteArrayInputStream(TEXT.getBytes(UTF_8));
    printer.summary(
        List.of(new Source(name, Documents.load(bytes, "a.txt", UTF_8))),
        new Summary(sentences, Summary.Method.GENERATED));
    printer.failure(name, MARKUP);
    printer.finish();
    return Jsoup.parse(page.toString());
  }
}
