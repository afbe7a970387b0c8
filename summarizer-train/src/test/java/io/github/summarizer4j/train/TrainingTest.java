package io.github.summarizer4j.train;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.summarizer4j.SummarizerException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
  @TempDir Path folder;
  private Path train;
  private Path validation;

  @BeforeEach
  void writeData() throws IOException {
    train = ToyCorpus.write(folder.resolve("train.jsonl"), 200, 1);
    validation = ToyCorpus.write(folder.resolve("validation.jsonl"), 8, 2);
  }

  @Test
  void aResumedRunEndsWithTheSameWeightsAsAnUnbrokenOne() {
    small().steps(6).run(folder.resolve("whole"));
    stopAfterStep(3, folder.resolve("broken"));
    small().steps(6).run(folder.resolve("broken"));

    assertThat(folder.resolve("broken/model.safetensors"))
        .hasSameBinaryContentAs(folder.resolve("whole/model.safetensors"));
  }

  @Test
  void refusesAnotherRunsCheckpointAndAFinishedModel() {
    Path output = folder.resolve("model");
    stopAfterStep(1, output);
    assertThatThrownBy(() -> small().steps(6).seed(7).run(output))
        .isInstanceOf(SummarizerException.class)
        .hasMessageContaining("other data or settings");

    small().steps(2).run(output);
    assertThatThrownBy(() -> small().steps(2).run(output))
        .hasMessageContaining("already holds a model");
  }

  @Test
  void reportsAndSkipsARowWithAnEmptyArticle() throws IOException {
    Files.writeString(train, "{\"text\": \" \", \"summary\": \"Nothing.\"}\n", APPEND);
    List<String> messages = new ArrayList<>();
    TrainingListener listener =
        new TrainingListener() {
          @Override
          public void onMessage(String message) {
            messages.add(message);
          }
        };

    Validation last = small().steps(2).listener(listener).run(folder.resolve("model"));

    assertThat(messages).anyMatch(message -> message.startsWith("Skipped row 201 of"));
    assertThat(last.loss()).isFinite();
  }

  @Test
  void namesAnUnknownPresetOrSetting() {
    assertThatThrownBy(
            () -> Training.preset("olds").train(train).validation(validation).run(folder))
        .hasMessageContaining("no preset 'olds'");
    assertThatThrownBy(() -> small().set("network.hiden", 4).run(folder))
        .hasMessageContaining("no setting 'network.hiden'");
  }

  private void stopAfterStep(int step, Path output) {
    TrainingListener killer =
        new TrainingListener() {
          @Override
          public void onProgress(Progress progress) {
            if (progress.step() == step) {
              throw new CancellationException();
            }
          }
        };
    assertThatThrownBy(
            () -> small().steps(6).checkpointEvery(Duration.ZERO).listener(killer).run(output))
        .isInstanceOf(CancellationException.class);
  }

  private Training small() {
    return Training.preset("news")
        .set("network.embedding", 16)
        .set("network.hidden", 24)
        .set("network.attention", 8)
        .set("network.dropout", 0.1)
        .set("batch_size", 8)
        .set("learning_rate", 0.02)
        .set("warmup_steps", 5)
        .threads(1)
        .train(train)
        .validation(validation);
  }
}
