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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  private static final String MODEL = "../summarizer-core/src/test/resources/judges/t5";
  private static final String ROWS =
      """
      {"id": "copy", "document": "Rain fell. The pump failed.", "summary": "The pump failed."}
      {"id": "bad", "document": "Rain fell."}
      {"id": "blank", "document": "", "summary": "The pump failed."}
      """;

  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  private int run(String command, String rows, String... options) throws IOException {
    Path dataset = Files.writeString(folder.resolve("rows.jsonl"), rows);
    return Main.run(
        new PrintWriter(out),
        new PrintWriter(err),
        Stream.concat(Stream.of(command, "--dataset", dataset.toString()), Stream.of(options))
            .toArray(String[]::new));
  }

  @Test
  void eachRowGetsItsVerdictOrItsError() throws IOException {
    Path output = folder.resolve("out.jsonl");
    String[] options = {"--model", MODEL, "--precision", "fp32", "--output", output.toString()};

    assertThat(run("check", ROWS, options)).isEqualTo(Main.USER_ERROR);
    List<String> lines = Files.readAllLines(output);
    assertThat(lines).hasSize(3);
    assertThat(JsonParser.parseString(lines.get(0)))
        .isEqualTo(
            JsonParser.parseString(
                """
                {"id": "copy", "supported": true, "support": 1, "sentences": [
                  {"text": "The pump failed.", "supported": true, "support": 1,
                   "evidence": [{"start": 11, "end": 27, "text": "The pump failed."}]}]}"""));
    assertThat(lines.get(1)).contains("\"bad\"", "\"error\"").doesNotContain("supported");
    assertThat(lines.get(2)).contains("\"supported\":false");

    assertThat(run("check", ROWS, options)).isEqualTo(Main.USER_ERROR);
    assertThat(err.toString()).contains("--force");
    assertThat(Files.readAllLines(output)).isEqualTo(lines);
  }

  @Test
  void evaluateMeasuresFaithfulnessWithoutReferences() throws IOException {
    String rows = "{\"document\": \"Rain fell. The pump failed.\"}\n";

    assertThat(run("evaluate", rows, "--no-model", "--faithfulness", MODEL)).isZero();
    assertThat(out.toString()).containsPattern("Faithfulness +100.00").doesNotContain("ROUGE");
    assertThat(err.toString()).contains("No column of references");
  }
}
