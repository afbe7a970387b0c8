package io.github.summarizer4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SummarizeCommandTest {
  private static final String KEPT = "{\"id\":\"a\",\"summary\":\"From the first run.\"}\n";

  @TempDir Path folder;
  private Path dataset;
  private Path output;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @BeforeEach
  void writeDataset() throws IOException {
    output = folder.resolve("out.jsonl");
    dataset = Files.writeString(folder.resolve("in.jsonl"), row("a") + row("b") + row("c"));
  }

  @Test
  void makesOneSummaryOfFilesOfSeveralFormats() throws IOException {
    Path page =
        Files.writeString(folder.resolve("a.html"), "<p>The second <b>pump</b> failed at noon.");
    Path notes =
        Files.writeString(
            folder.resolve("b.md"),
            "The second pump *failed* at noon. Crews drained the flooded cellar.");
    assertThat(summarize("--together", page, notes)).isZero();
    assertThat(out.toString().lines())
        .containsExactly("The second pump failed at noon.", "Crews drained the flooded cellar.");
    assertThat(err.toString()).contains("extracted");
  }

  @Test
  void reportsAFailedRowInItsPlaceAndGoesOn() throws IOException {
    Files.writeString(dataset, row("a") + "{\"id\": \"b\", \"text\"\n" + row("c") + "{}\n");
    assertThat(runDataset()).isEqualTo(Main.USER_ERROR);
    assertThat(ids()).containsExactly("a", "2", "c", "4");
    assertThat(Files.readAllLines(output).get(1)).contains("\"error\"", "line 2");
    assertThat(err.toString()).contains("line 2", "2 of 4 rows failed");
  }

  @Test
  void theSameCommandResumesAnUnfinishedRunAndNoOtherTouchesIt() throws IOException {
    String settings = "in.jsonl of " + Files.size(dataset) + " bytes, options []";
    try (SummaryFile killed = new SummaryFile(output, settings, false)) {
      killed.write(JsonParser.parseString(KEPT).getAsJsonObject());
    }
    Files.writeString(output, KEPT + "{\"id\":\"b\",\"summ");

    assertThat(runDataset("--max-words", 3)).isEqualTo(Main.USER_ERROR);
    assertThat(err.toString()).contains("unfinished run");
    assertThat(runDataset("--threads", 1)).isZero();
    assertThat(output).content().startsWith(KEPT);
    assertThat(ids()).containsExactly("a", "b", "c");
    assertThat(folder).isDirectoryNotContaining("glob:**.unfinished");
  }

  @Test
  void aFinishedOutputIsExtendedOnRequestAndOtherwiseReplaced() throws IOException {
    Files.writeString(output, KEPT);
    assertThat(runDataset("--resume")).isZero();
    assertThat(output).content().startsWith(KEPT).hasLineCount(3);
    assertThat(runDataset("--limit", 2)).isZero();
    assertThat(output).content().doesNotContain(KEPT).hasLineCount(2);
  }

  @Test
  void aMistakeLeavesTheOutputAsItWas() throws IOException {
    Files.writeString(output, KEPT);
    Files.writeString(dataset, row("x"));
    assertThat(runDataset("--resume")).isEqualTo(Main.USER_ERROR);
    assertThat(runDataset("--document-column", "body")).isEqualTo(Main.USER_ERROR);
    assertThat(runDataset("--ratio", 20)).isEqualTo(Main.USER_ERROR);
    assertThat(summarize("--dataset", output, "--output", output)).isEqualTo(Main.USER_ERROR);
    assertThat(output).hasContent(KEPT);
  }

  private static String row(String id) {
    return "{\"id\": \"" + id + "\", \"text\": \"The pump failed.\"}\n";
  }

  private List<String> ids() throws IOException {
    return Files.readAllLines(output).stream()
        .map(line -> JsonParser.parseString(line).getAsJsonObject().get("id").getAsString())
        .toList();
  }

  private int runDataset(Object... more) {
    return summarize(
        Stream.concat(Stream.of("--dataset", dataset, "--output", output), Stream.of(more))
            .toArray());
  }

  private int summarize(Object... arguments) {
    Stream<String> words =
        Stream.concat(Stream.of("summarize"), Stream.of(arguments).map(String::valueOf));
    return Main.run(new PrintWriter(out), new PrintWriter(err), words.toArray(String[]::new));
  }
}
