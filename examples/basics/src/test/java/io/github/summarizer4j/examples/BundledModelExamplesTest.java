package io.github.summarizer4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class BundledModelExamplesTest {
  @Test
  void aLongReportsSummaryHasItsVerdictAndCitesItsSources() throws IOException {
    List<String> lines = Program.run(LongReport::main, "../report.md");

    assertThat(lines).hasSizeGreaterThan(2).allMatch(line -> line.contains(" [Span[start="));
    assertThat(lines).anyMatch(line -> line.contains("order an electric ferry"));
    String text = String.join(" ", lines).replaceAll(" \\[Span.*?]]", "");
    assertThat(text.split(" ", -1)).hasSizeBetween(50, 80);
  }

  @Test
  void aFocusFindsItsSubjectAmongSeveralDocuments() throws IOException {
    assertThat(Program.run(SeveralDocuments::main, "../article.txt", "../report.md"))
        .hasSizeBetween(1, 3)
        .anyMatch(line -> line.matches("Document 1: .*[Ff]ares.*"));
  }

  @Test
  void aDatasetsRowsAreSummarizedInOrder() throws IOException {
    List<String> lines = Program.run(DatasetSummaries::main, "src/test/resources/stories.jsonl");

    assertThat(lines).hasSize(8);
    assertThat(lines.get(0)).contains("ferry");
    assertThat(lines.get(7)).contains("turtles");
  }
}
