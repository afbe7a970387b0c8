package io.github.summarizer4j.train;

import static io.github.summarizer4j.train.TinyCheckpoints.SUMMARY;
import static io.github.summarizer4j.train.TinyCheckpoints.TEXT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Fine-tuning of pretrained checkpoints, on tiny ones. */
class FineTuningTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "t5",
        "distilbart-fp16-sharded",
        "flan-t5-bf16",
        "pegasus",
        "mbart",
        "mt5",
        "mistral",
        "qwen2",
        "qwen3"
      })
  void anAdapterLowersTheLossOfEachFamily(String name) throws IOException {
    Validation first = TinyCheckpoints.training(name, folder).steps(1).run(folder.resolve("first"));
    Validation last =
        TinyCheckpoints.training(name, folder)
            .set("bf16", true)
            .steps(15)
            .run(folder.resolve("last"));
    assertThat(last.loss()).isLessThan(first.loss() - 0.2f);
  }

  @ParameterizedTest
  @ValueSource(strings = {"t5", "bart", "llama"})
  void theResultWritesAsItsSummariesDo(String name) throws IOException {
    Path output = folder.resolve("model");
    Recorder recorder = new Recorder();
    TinyCheckpoints.training(name, folder)
        .allWeights()
        .set("patience", 0)
        .steps(150)
        .listener(recorder)
        .run(output);
    try (Summarizer summarizer = Summarizer.builder().model(output).build()) {
      assertThat(summarizer.summarize(TEXT).text()).isEqualTo(SUMMARY);
    }
    assertThat(recorder.messages)
        .anyMatch(it -> it.matches(" +Opening +[\\d.]+ / .*"))
        .anyMatch(it -> it.matches(" +Before +[\\d.]+ / .*"))
        .anyMatch(it -> it.matches(" +After +100.0 / 100.0 / 100.0 .*"))
        .anyMatch(it -> it.matches(" +After +" + SUMMARY));
  }

  @ParameterizedTest
  @CsvSource({"t5, false", "bart, true", "llama, false"})
  void aResumedRunEndsWithTheSameWeights(String name, boolean allWeights) throws IOException {
    Training training =
        TinyCheckpoints.training(name, folder)
            .set("bf16", true)
            .steps(12)
            .checkpointEvery(Duration.ZERO);
    String weights = allWeights ? ModelFiles.WEIGHTS : ModelFiles.ADAPTER_WEIGHTS;
    (allWeights ? training.allWeights() : training).run(folder.resolve("whole"));
    Path output = folder.resolve("broken");
    assertThatThrownBy(() -> training.listener(killingAt(5)).run(output)).hasMessage("killed");
    Summarizer.builder().model(OutputFolder.checkpointOf(output)).build().close();
    training.listener(new Recorder()).run(output);
    assertThat(output.resolve(weights))
        .hasSameBinaryContentAs(folder.resolve("whole").resolve(weights));
    assertThatThrownBy(() -> training.run(output)).hasMessageContaining("already holds a model");
  }

  @Test
  void goesOnFromAnAdapter() throws IOException {
    Path first = folder.resolve("first");
    Validation reached =
        TinyCheckpoints.training("t5", folder).set("lora.rank", 4).steps(30).run(first);
    Training next =
        TinyCheckpoints.training(Training.fineTune(first), folder)
            .set("learning_rate", 1e-6)
            .steps(1);
    assertThat(next.run(folder.resolve("second")).loss()).isCloseTo(reached.loss(), within(0.01f));
    assertThatThrownBy(() -> next.set("lora.rank", 8).run(folder.resolve("third")))
        .hasMessageContaining("other ranks");
  }

  @Test
  void aChangedTargetFileIsOtherData() throws IOException {
    Path sources =
        Files.write(
            folder.resolve("a.source"),
            IntStream.range(0, 8).mapToObj(i -> TEXT + " " + i).toList());
    Files.write(folder.resolve("a.target"), Collections.nCopies(8, SUMMARY));
    Training training =
        Training.fineTune(TinyCheckpoints.FOLDER.resolve("t5"))
            .train(sources)
            .checkpointEvery(Duration.ZERO)
            .listener(killingAt(1));
    assertThatThrownBy(() -> training.run(folder.resolve("model"))).hasMessage("killed");
    Files.write(folder.resolve("a.target"), Collections.nCopies(8, "Rain fell."));
    assertThatThrownBy(() -> training.run(folder.resolve("model")))
        .hasMessageContaining("other data");
  }

  @Test
  void aTeacherWritesEachSummaryOnce() throws IOException {
    Path texts =
        Files.write(
            folder.resolve("texts.jsonl"),
            IntStream.range(0, 6)
                .mapToObj(i -> "{\"text\": \"Gate " + i + " is shut. " + TEXT + "\"}")
                .toList());
    Training training =
        Training.fineTune(TinyCheckpoints.FOLDER.resolve("t5"))
            .teacher(
                TinyCheckpoints.FOLDER.resolve("llama").toString(),
                SummaryOptions.builder().maxWords(12).build())
            .train(texts)
            .threads(1)
            .steps(2);
    training.run(folder.resolve("a"));
    List<String> rows = Files.readAllLines(folder.resolve("a-teacher.jsonl"));
    assertThat(rows).hasSize(6);

    // A user has mended the first summary, and a kill has cut the third line short.
    String mended = rows.get(0).replace("\"summary\":\"", "\"summary\":\"Mended. ");
    Path file = folder.resolve("b-teacher.jsonl");
    Files.writeString(file, mended + "\n" + rows.get(1) + "\n" + rows.get(2).substring(0, 40));
    training.run(folder.resolve("b"));
    assertThat(Files.readAllLines(file))
        .startsWith(mended)
        .endsWith(rows.subList(1, 6).toArray(String[]::new))
        .hasSize(6);

    Files.copy(file, folder.resolve("c-teacher.jsonl"));
    training.teacher(TinyCheckpoints.FOLDER.resolve("qwen2").toString());
    assertThatThrownBy(() -> training.run(folder.resolve("c")))
        .hasMessageContaining("not from this teacher");
  }

  @ParameterizedTest
  @CsvSource({
    "lora.rank, 0, too small",
    "lora.modules, nothing, names no linear layer",
    "network.hidden, 8, keeps its network",
    "rank, 4, no setting"
  })
  void refusesASettingBeforeItWritesAnything(String setting, String value, String problem)
      throws IOException {
    Training training = TinyCheckpoints.training("t5", folder).set(setting, value);
    assertThatThrownBy(() -> training.run(folder.resolve("model")))
        .isInstanceOf(SummarizerException.class)
        .hasMessageContaining(problem);
    assertThat(folder.resolve("model")).doesNotExist();
  }

  private static TrainingListener killingAt(long step) {
    return new TrainingListener() {
      @Override
      public void onProgress(Progress progress) {
        if (progress.step() == step) {
          throw new IllegalStateException("killed");
        }
      }
    };
  }
}
