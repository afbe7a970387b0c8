package io.github.summarizer4j.examples.spark;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.annotations.SerializedName;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummaryOptions;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SummarizeArticlesTest {
  private record Line(
      String article, String summary, @SerializedName("summary_error") String error) {}

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Hadoop needs winutils.exe for local files")
  void writesASummaryOrAnErrorForEachArticle(@TempDir Path folder) throws IOException {
    Path output = folder.resolve("summaries");

    SummarizeArticles.main(new String[] {"articles.jsonl", output.toString()});

    List<Line> lines = new ArrayList<>();
    try (DirectoryStream<Path> parts = Files.newDirectoryStream(output, "part-*.json")) {
      for (Path part : parts) {
        Files.readAllLines(part).forEach(line -> lines.add(new Gson().fromJson(line, Line.class)));
      }
    }
    assertThat(lines).hasSize(3).endsWith(new Line(null, null, "The text is null"));
    SummaryOptions options = SummaryOptions.builder().maxWords(40).build();
    try (Summarizer api = Summarizer.create()) {
      for (Line line : lines.subList(0, 2)) {
        assertThat(line.summary()).isEqualTo(api.summarize(line.article(), options).text());
      }
    }
  }
}
