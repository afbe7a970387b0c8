package io.github.summarizer4j.internal.hub;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainFolderTest {
  private static final Path CHECKPOINT = Path.of("src/test/resources/checkpoints/t5");
  private static final String WEIGHTS = "model.safetensors";
  private static final String[] FILES = {
    "config.json", "generation_config.json", "tokenizer.json", WEIGHTS
  };

  @TempDir Path home;
  @TempDir Path folder;
  @AutoClose private FakeHub hub;

  @BeforeEach
  void start() throws IOException {
    hub = new FakeHub();
    serve(CHECKPOINT);
  }

  private void serve(Path checkpoint) throws IOException {
    hub.files.clear();
    try (Stream<Path> files = Files.list(checkpoint)) {
      for (Path file : files.toList()) {
        hub.files.put(file.getFileName().toString(), Files.readAllBytes(file));
      }
    }
  }

  private String downloadTo(Path destination) {
    return new Hub(Map.of("HF_HOME", home.toString(), "HF_ENDPOINT", hub.address()))
        .downloadTo(destination, "acme/tiny", "main", (file, done, total) -> {}, config -> {});
  }

  private Path snapshot() {
    return home.resolve("hub/models--acme--tiny/snapshots/" + hub.commit);
  }

  @ParameterizedTest
  @ValueSource(strings = {"t5", "distilbart-fp16-sharded"})
  void aSavedModelRunsWithoutTheHubAndTheCache(String name) throws IOException {
    Path checkpoint = CHECKPOINT.resolveSibling(name);
    serve(checkpoint);
    Path model = folder.resolve("models/tiny");

    assertThat(downloadTo(model)).isEqualTo(hub.commit);
    hub.close();
    Files.move(home.resolve("hub"), home.resolve("gone"));

    assertThat(summary(model)).isNotBlank().isEqualTo(summary(checkpoint));
  }

  private static String summary(Path model) {
    try (Summarizer summarizer = Summarizer.builder().model(model).exact(true).build()) {
      return summarizer.summarize("The ferry will stop running on Monday.").text();
    }
  }

  @Test
  void anAdapterIsSavedWithTheCommitOfItsBaseThatItPins() throws IOException {
    String pinned = hub.commit;
    downloadTo(folder.resolve("base"));
    Path adapter = Path.of("../summarizer-train/src/test/resources/adapters/theirs-t5");
    serve(adapter);
    hub.commit = "b".repeat(40);
    JsonObject config = ModelFiles.in(adapter).json(ModelFiles.ADAPTER_CONFIG);
    config.addProperty("base_model_name_or_path", "acme/tiny");
    config.addProperty("revision", pinned);
    hub.files.put(ModelFiles.ADAPTER_CONFIG, config.toString().getBytes(UTF_8));

    assertThat(downloadTo(folder.resolve("both"))).isEqualTo(hub.commit);
    assertThat(summary(folder.resolve("both")))
        .isEqualTo(summary(adapter))
        .isNotEqualTo(summary(CHECKPOINT));
  }

  @Test
  void copiesOnlyTheCheckpointAndKeepsOtherFiles() throws IOException {
    Files.writeString(Files.createDirectories(snapshot()).resolve("pytorch_model.bin"), "pickle");
    Files.writeString(folder.resolve("notes.txt"), "mine");

    downloadTo(folder);

    assertThat(folder.toFile().list()).hasSize(FILES.length + 1).contains(FILES);
    assertThat(folder.resolve("notes.txt")).hasContent("mine");
  }

  @ParameterizedTest
  @ValueSource(strings = {"config.json", WEIGHTS, "tokenizer_config.json"})
  void leavesAFolderWithAnotherModelsFileAsItIs(String name) throws IOException {
    Files.writeString(folder.resolve(name), "mine");

    assertThatThrownBy(() -> downloadTo(folder))
        .isInstanceOf(SummarizerException.class)
        .hasMessageContaining("already holds another " + name);

    assertThat(folder.toFile().list()).containsExactly(name);
    assertThat(folder.resolve(name)).hasContent("mine");
  }

  @Test
  void leavesAnEarlierRevisionAsItIs() {
    downloadTo(folder);
    hub.commit = "b".repeat(40);
    hub.files.put(WEIGHTS, "retrained".getBytes(UTF_8));

    assertThatThrownBy(() -> downloadTo(folder)).hasMessageContaining("another " + WEIGHTS);

    assertThat(folder.resolve(WEIGHTS)).hasSameBinaryContentAs(CHECKPOINT.resolve(WEIGHTS));
  }

  @Test
  void refusesAFileBeforeTheWeightsAreFetched() throws IOException {
    Path file = Files.writeString(folder.resolve("model"), "mine");

    assertThatThrownBy(() -> downloadTo(file)).hasMessageContaining("is not a folder");

    assertThat(file).hasContent("mine");
    assertThat(hub.downloadsOf(WEIGHTS)).isEmpty();
  }

  @Test
  void aFailedDownloadLeavesNoFile() {
    hub.fault =
        exchange ->
            FakeHub.isDownloadOf(WEIGHTS, exchange) && FakeHub.send(exchange, 503, new byte[0]);

    assertThatThrownBy(() -> downloadTo(folder)).hasMessageContaining("HTTP 503");

    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anInterruptedCopyDoesNotLoadAndIsFinishedByTheSameCall() {
    Map<String, Path> lastIsMissing = new LinkedHashMap<>();
    Stream.concat(Stream.of(FILES), Stream.of("absent"))
        .forEach(name -> lastIsMissing.put(name, CHECKPOINT.resolve(name)));
    assertThatIOException().isThrownBy(() -> new PlainFolder(folder).fill(lastIsMissing));
    assertThat(folder.resolve(WEIGHTS)).exists();
    assertThatThrownBy(() -> summary(folder)).hasMessageMatching("config.json .* is missing");

    downloadTo(folder);
    downloadTo(folder);

    assertThat(folder.toFile().list()).containsExactlyInAnyOrder(FILES);
  }

  @Test
  void theBuilderDownloadsHubModelsOnly() {
    assertThatIllegalStateException().isThrownBy(() -> Summarizer.builder().downloadTo(folder));
  }
}
