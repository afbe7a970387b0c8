package io.github.summarizer4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs in another JVM, whose environment names a cache and forbids the network. */
class DownloadCommandTest {
  private static final Path CHECKPOINT =
      Path.of("../summarizer-core/src/test/resources/checkpoints/t5");
  private static final List<String> FILES =
      List.of("config.json", "tokenizer.json", "model.safetensors");
  private static final String COMMIT = "a".repeat(40);

  @TempDir Path folder;
  private Path snapshot;

  @BeforeEach
  void fillTheCache() throws IOException {
    snapshot =
        Files.createDirectories(folder.resolve("hub/models--acme--tiny/snapshots/" + COMMIT));
    for (String name : FILES) {
      Files.copy(CHECKPOINT.resolve(name), snapshot.resolve(name));
    }
  }

  @Test
  void savesAModelAndNamesItsCommit() throws Exception {
    assertThat(download()).isZero();

    assertThat(folder.resolve("log")).content().contains("Saved acme/tiny at commit " + COMMIT);
    for (String name : FILES) {
      assertThat(folder.resolve("model").resolve(name))
          .hasSameBinaryContentAs(CHECKPOINT.resolve(name));
    }
  }

  @Test
  void refusesAModelThatCannotRun() throws Exception {
    Files.writeString(snapshot.resolve("config.json"), "{\"model_type\": \"gpt2\"}");

    assertThat(download()).isEqualTo(2);

    assertThat(folder.resolve("log")).content().contains("its architecture is gpt2");
    assertThat(folder.resolve("model")).doesNotExist();
  }

  private int download() throws IOException, InterruptedException {
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName(),
            "download",
            "--model=acme/tiny",
            "--revision=" + COMMIT,
            "--output=" + folder.resolve("model"));
    command.environment().put("HF_HUB_CACHE", folder.resolve("hub").toString());
    command.environment().put("HF_HUB_OFFLINE", "1");
    return command.redirectError(folder.resolve("log").toFile()).start().waitFor();
  }
}
