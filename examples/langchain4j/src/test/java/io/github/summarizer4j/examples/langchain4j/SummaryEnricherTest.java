package io.github.summarizer4j.examples.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.DocumentTransformer;
import dev.langchain4j.data.document.Metadata;
import io.github.summarizer4j.Summarizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SummaryEnricherTest {
  @AutoClose private static final Summarizer SUMMARIZER = Summarizer.create();
  private final DocumentTransformer transformer = new SummaryEnricher(SUMMARIZER);

  @Test
  void addsASummaryAndKeepsTheRest() throws IOException {
    Document article = load("article.txt");

    Document result = transformer.transform(article);

    assertThat(result.metadata().getString("summary"))
        .contains("harbour bridge")
        .hasSizeLessThan(article.text().length() / 3);
    assertThat(result.metadata().getString("file_name")).isEqualTo("article.txt");
    assertThat(result.text()).isEqualTo(article.text());
    assertThat(article.metadata().containsKey("summary")).isFalse();
  }

  @Test
  void aBatchGivesTheSameResultsInOrder() throws IOException {
    Document report = load("report.md");
    Document article = load("article.txt");

    assertThat(transformer.transformAll(List.of(report, article)))
        .containsExactly(transformer.transform(report), transformer.transform(article));
  }

  private static Document load(String name) throws IOException {
    return Document.from(Files.readString(Path.of("..", name)), Metadata.from("file_name", name));
  }
}
