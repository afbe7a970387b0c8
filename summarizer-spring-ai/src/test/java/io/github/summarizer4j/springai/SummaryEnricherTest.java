package io.github.summarizer4j.springai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.ai.content.Media;
import org.springframework.ai.document.Document;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.util.MimeTypeUtils;

class SummaryEnricherTest {
  /** Answers with the text in capitals, and the word limit. */
  private static final Summarizer SUMMARIZER =
      (text, options) ->
          new Summary(
              List.of(
                  new Summary.Sentence(
                      text.toUpperCase(Locale.ROOT) + options.maxWords().orElse(0), List.of())),
              Summary.Method.GENERATED);

  @Test
  void textsGetTheirOwnSummariesAndMediaPass() {
    Document first =
        Document.builder().id("a").text("one").metadata("file", "a.txt").score(0.5).build();
    Document picture =
        new Document(
            new Media(MimeTypeUtils.IMAGE_PNG, new ByteArrayResource(new byte[1])), Map.of());

    List<Document> copies =
        new SummaryEnricher(SUMMARIZER).apply(List.of(first, picture, new Document("two")));

    assertThat(copies)
        .extracting(Document::getMetadata)
        .containsExactly(
            Map.of("file", "a.txt", "summary", "ONE0"), Map.of(), Map.of("summary", "TWO0"));
    assertThat(copies.get(0))
        .extracting(Document::getId, Document::getText, Document::getScore)
        .containsExactly("a", "one", 0.5);
    assertThat(first.getMetadata()).containsOnlyKeys("file");
  }

  @Test
  void takesOptionsAndAKey() {
    SummaryEnricher enricher =
        new SummaryEnricher(SUMMARIZER, SummaryOptions.builder().maxWords(7).build(), "gist");

    assertThat(enricher.apply(List.of(new Document("one"))).get(0).getMetadata())
        .containsEntry("gist", "ONE7");
  }
}
