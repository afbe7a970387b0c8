package io.github.summarizer4j.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.Metadata;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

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
  void eachCopyGetsItsOwnSummaryAndKeepsTheRest() {
    Document first = Document.from("one", Metadata.from("file", "a.txt"));

    List<Document> copies =
        new SummaryEnricher(SUMMARIZER).transformAll(List.of(first, Document.from("two")));

    assertThat(copies).extracting(Document::text).containsExactly("one", "two");
    assertThat(copies)
        .extracting(it -> it.metadata().toMap())
        .containsExactly(Map.of("file", "a.txt", "summary", "ONE0"), Map.of("summary", "TWO0"));
    assertThat(first.metadata().containsKey("summary")).isFalse();
  }

  @Test
  void takesOptionsAndAKey() {
    SummaryEnricher enricher =
        new SummaryEnricher(SUMMARIZER, SummaryOptions.builder().maxWords(7).build(), "gist");

    assertThat(enricher.transform(Document.from("one")).metadata().getString("gist"))
        .isEqualTo("ONE7");
  }
}
