package io.github.summarizer4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Tiny checkpoints with random weights stand in, unless {@code -Dcheckpoint} names a real one. */
class PretrainedTest {
  private static final String ARTICLE = "../article.txt";
  private static final Path FIXTURES =
      Path.of("../../summarizer-core/src/test/resources/checkpoints");

  @TempDir Path folder;

  @Test
  @EnabledIfSystemProperty(named = "checkpoint", matches = ".+")
  void aRealModelIsSavedAndSummarizes() throws IOException {
    assertThat(
            Program.run(
                OfflineModel::main, System.getProperty("checkpoint"), folder.toString(), ARTICLE))
        .singleElement()
        .asString()
        .contains("bridge")
        .hasSizeBetween(50, 600);
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "HF_HUB_CACHE", matches = ".*fixture-hub")
  void aSavedModelWritesWhatTheHubsDoes() throws IOException {
    cache("bart", "models--facebook--bart-large-cnn");

    List<String> fromHub = Program.run(Pretrained::main, ARTICLE);

    assertThat(fromHub).singleElement().asString().isNotBlank();
    assertThat(
            Program.run(OfflineModel::main, "facebook/bart-large-cnn", folder.toString(), ARTICLE))
        .isEqualTo(fromHub);
    assertThat(folder.resolve("model.safetensors"))
        .hasSameBinaryContentAs(FIXTURES.resolve("bart/model.safetensors"));
  }

  private static void cache(String fixture, String repository) throws IOException {
    String commit = "0".repeat(40);
    Path root = Path.of("target/fixture-hub", repository);
    Files.writeString(Files.createDirectories(root.resolve("refs")).resolve("main"), commit);
    Path snapshot = Files.createDirectories(root.resolve("snapshots").resolve(commit));
    try (Stream<Path> files = Files.list(FIXTURES.resolve(fixture))) {
      for (Path file : files.toList()) {
        Files.write(snapshot.resolve(file.getFileName()), Files.readAllBytes(file));
      }
    }
  }
}
