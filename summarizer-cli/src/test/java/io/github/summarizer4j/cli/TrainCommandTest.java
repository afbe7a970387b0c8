package io.github.summarizer4j.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainCommandTest {
  @TempDir Path folder;
  private final StringWriter err = new StringWriter();

  @BeforeEach
  void writeData() throws IOException {
    Stream<String> rows =
        IntStream.range(0, 40)
            .mapToObj("{\"body\": \"Café pump %d failed.\", \"gist\": \"Pump down\"}"::formatted);
    Stream<String> bad = Stream.of("{\"body\": null, \"gist\": \"Nothing\"}");
    Files.write(folder.resolve("pairs.jsonl"), Stream.concat(rows, bad).toList(), ISO_8859_1);
  }

  @Test
  void fineTunesTheBundledModelOnOneFileWithABadRow() {
    assertThat(train("--fine-tune --document-column body --reference-column gist")).isZero();
    assertThat(err.toString())
        .containsSubsequence(
            "Holding out 2 examples", "Skipped", "line 41", "Read 38 examples", "perplexity");
    assertThat(folder.resolve("model/model.safetensors")).isNotEmptyFile();
  }

  @ParameterizedTest
  @CsvSource({
    "--fine-tune --preset news, not both",
    "--preset news --paper-settings, no published settings",
    "--fine-tune ./nowhere, no model folder",
    "--truncate 0, must be positive"
  })
  void aMistakeExitsWithTwo(String options, String message) {
    assertThat(train(options)).isEqualTo(2);
    assertThat(err.toString()).contains(message);
  }

  private int train(String options) {
    List<String> arguments =
        new ArrayList<>(
            List.of(("train --steps 1 --threads 1 --encoding latin1 " + options).split(" ")));
    arguments.addAll(List.of("--train", folder.resolve("pairs.jsonl").toString()));
    arguments.addAll(List.of("--output", folder.resolve("model").toString()));
    return Main.run(
        new PrintWriter(new StringWriter()),
        new PrintWriter(err),
        arguments.toArray(String[]::new));
  }
}
