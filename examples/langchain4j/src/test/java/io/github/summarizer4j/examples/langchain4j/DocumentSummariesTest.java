package io.github.summarizer4j.examples.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.data.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class DocumentSummariesTest {
  @Test
  void addsASummary() throws IOException {
    Document article = Document.from(Files.readString(Path.of("../article.txt")));

    assertThat(
            DocumentSummaries.summarized(List.of(article)).get(0).metadata().getString("summary"))
        .contains("harbour bridge")
        .hasSizeLessThan(article.text().length() / 3);
  }
}
