package io.github.summarizer4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import io.github.summarizer4j.cli.SummaryFile.Existing;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.Charset;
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
  void rowsGoToStandardOutputUnlessAFileIsNamed() {
    assertThat(summarize("--dataset", dataset, "--json", "--limit", 2)).isZero();
    assertThat(out.toString().lines())
        .satisfiesExactly(
            a -> assertThat(a).startsWith("{\"id\":\"a\"").contains("\"start\":0,\"end\":16"),
            b -> assertThat(b).startsWith("{\"id\":\"b\""));
    assertThat(summarize("--dataset", dataset, "--resume")).isEqualTo(Main.USER_ERROR);
  }

  @Test
  void theSameCommandResumesAnUnfinishedRunAndNoOtherTouchesIt() throws IOException {
    try (OutputFile killed = new OutputFile(output, List.of())) {
      new SummaryFile(killed, RowFormat.of(output), "in.jsonl", "[]", Existing.REPLACE)
          .write(JsonParser.parseString(KEPT).getAsJsonObject());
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
  void aFinishedOutputIsExtendedOrReplacedOnlyOnRequest() throws IOException {
    Files.writeString(output, KEPT);
    assertThat(runDataset()).isEqualTo(Main.USER_ERROR);
    assertThat(err.toString()).contains("--resume", "--force");
    assertThat(runDataset("--resume")).isZero();
    assertThat(output).content().startsWith(KEPT).hasLineCount(3);
    assertThat(runDataset("--limit", 2, "--force")).isZero();
    assertThat(output).content().doesNotContain(KEPT).hasLineCount(2);
  }

  @Test
  void theDatasetsOwnTargetIsNoOutput() throws IOException {
    dataset = Files.writeString(folder.resolve("test.source"), "The pump failed.");
    output = Files.writeString(folder.resolve("test.target"), "Pump down");
    assertThat(runDataset()).isEqualTo(Main.USER_ERROR);
    assertThat(runDataset("--resume")).isEqualTo(Main.USER_ERROR);
    assertThat(output).hasContent("Pump down");
  }

  @Test
  void resumingNoticesAnEditThatKeepsTheSizeAndOtherOptions() throws IOException {
    assertThat(runDataset("--limit", 2)).isZero();
    String before = Files.readString(output);
    assertThat(runDataset("--resume", "--max-words", 2)).isEqualTo(Main.USER_ERROR);
    Files.writeString(dataset, row("a") + row("b").replace("failed", "worked") + row("c"));
    assertThat(runDataset("--resume")).isEqualTo(Main.USER_ERROR);
    assertThat(err.toString()).contains("changed since row a", "changed since row b");
    Files.writeString(dataset, row("a"));
    assertThat(runDataset("--resume")).isEqualTo(Main.USER_ERROR);
    assertThat(output).hasContent(before);
  }

  @Test
  void csvKeepsAFormulaAsTextAndResumes() throws IOException {
    output = folder.resolve("out.csv");
    Files.writeString(
        dataset, row("@a\\nz").replace("The pump", "=SUM(A1), \\\"it\\\"") + row("b"));
    assertThat(runDataset("--limit", 1)).isZero();
    assertThat(runDataset("--resume")).isZero();
    assertThat(Files.readString(output).split("\r\n", -1))
        .satisfiesExactly(
            header -> assertThat(header).startsWith("\uFEFFid,summary,method,"),
            a ->
                assertThat(a).startsWith("\"'@a\nz\",\"'=SUM(A1), \"\"it\"\" failed.\",unchanged,"),
            b -> assertThat(b).startsWith("b,The pump failed.,unchanged,"),
            end -> assertThat(end).isEmpty());
    assertThat(Datasets.reader().readSummariesOf(List.of(new Example("@a\nz", "", "")), output))
        .containsExactly("=SUM(A1), \"it\" failed.");
  }

  @Test
  void aRunThatAnEncodingStoppedGoesOnOnceItIsNamed() throws IOException {
    String rows = row("a") + row("b").replace("pump", "café");
    Files.writeString(dataset, rows, Charset.forName("windows-1252"));
    assertThat(runDataset()).isEqualTo(Main.USER_ERROR);
    assertThat(err.toString()).contains("line 2", "--encoding windows-1252");
    assertThat(runDataset("--encoding", "windows-1252")).isZero();
    assertThat(output).content(UTF_8).hasLineCount(2).contains("The café failed.");
  }

  @Test
  void aNameThatTheLocaleMangledIsBlamedOnTheLocale() {
    assertThat(summarize("r\uFFFD\uFFFDsum\uFFFD\uFFFD.txt")).isEqualTo(Main.USER_ERROR);
    assertThat(err.toString()).contains("locale", "LC_ALL=C.UTF-8");
  }

  @Test
  void anOptionThatWouldDoNothingIsRefused() {
    assertThat(summarize(dataset, "--limit", 1)).isEqualTo(Main.USER_ERROR);
    assertThat(runDataset("--force", "--resume")).isEqualTo(Main.USER_ERROR);
    output = folder.resolve("out.parquet");
    assertThat(runDataset()).isEqualTo(Main.USER_ERROR);
    assertThat(err.toString()).contains("--limit goes with --dataset", "not both", "name a .jsonl");
    assertThat(folder).isDirectoryNotContaining("glob:**out.*");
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
