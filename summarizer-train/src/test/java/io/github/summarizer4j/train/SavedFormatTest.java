package io.github.summarizer4j.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.summarizer4j.Summarizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What users saved must open in every later release, so never write these fixtures again. */
class SavedFormatTest {
  private static final Path FORMAT_1 = Path.of("src/test/resources/format-1");

  @Test
  void aModelOfFormat1StillSummarizes() {
    String news = "Captain Żółć sailed the ferry home.";
    try (Summarizer summarizer =
        Summarizer.builder().model(FORMAT_1.resolve("checkpoint")).build()) {
      String text = "The tide turned at noon. " + news + " Gulls sat on the old pier.";
      assertThat(summarizer.summarize(text).text()).isEqualTo(news);
    }
  }

  @Test
  void aModelThatChoosesItsWordsNeedsItsCommonWords(@TempDir Path copy) throws IOException {
    for (String name : List.of("config.json", "tokenizer.json", "model.safetensors")) {
      Files.copy(FORMAT_1.resolve("checkpoint").resolve(name), copy.resolve(name));
    }
    assertThatThrownBy(() -> Summarizer.builder().model(copy).build())
        .hasMessageContainingAll("common_words.json", "is missing");
  }

  @Test
  void aCheckpointOfFormat1StillResumes(@TempDir Path output) throws IOException {
    Path checkpoint = Files.createDirectory(output.resolve("checkpoint"));
    try (Stream<Path> files = Files.list(FORMAT_1.resolve("checkpoint"))) {
      for (Path file : files.toList()) {
        Files.copy(file, checkpoint.resolve(file.getFileName()));
      }
    }
    Recorder recorder = new Recorder();

    Validation result = training().steps(101).listener(recorder).run(output);

    assertThat(recorder.messages).contains("Resuming after step 100");
    assertThat(result.loss()).isLessThan(0.2f);
  }

  @Test
  void fineTuningResumesAfterTheBundledModelHasChanged(@TempDir Path output) {
    Path data = FORMAT_1.resolve("train.jsonl");
    Training earlier = Training.fineTune(FORMAT_1.resolve("checkpoint")).train(data).threads(1);
    stopAfterOneStep(earlier.set("min_copied_share", 0.3).set("search.keep_clauses", true), output);
    Recorder recorder = new Recorder();

    Training.fineTune().train(data).threads(1).steps(2).listener(recorder).run(output);

    assertThat(recorder.messages).contains("Resuming after step 1");
  }

  @Test
  void aTransformerResumesWithItsFormerDefaults(@TempDir Path output) {
    Supplier<Training> command =
        () -> Training.preset("transformer").train(FORMAT_1.resolve("train.jsonl")).threads(1);
    stopAfterOneStep(command.get().set("learning_rate", 0.003).set("network.dropout", 0.1), output);
    assertThatThrownBy(() -> command.get().set("learning_rate", 0.001).steps(2).run(output))
        .hasMessageContaining("other data or settings");

    Recorder recorder = new Recorder();
    command.get().steps(2).listener(recorder).run(output);
    assertThat(recorder.messages).contains("Resuming after step 1");
  }

  private static void stopAfterOneStep(Training training, Path output) {
    TrainingListener cancel =
        new TrainingListener() {
          @Override
          public void onProgress(Progress progress) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> training.checkpointEvery(Duration.ZERO).listener(cancel).run(output))
        .isInstanceOf(CancellationException.class);
  }

  /** The run that the checkpoint is from. */
  static Training training() {
    return Training.preset("news")
        .set("network.embedding", 4)
        .set("network.hidden", 6)
        .set("network.attention", 4)
        .set("learning_rate", 0.03)
        .set("warmup_steps", 5)
        .set("batch_size", 8)
        .threads(1)
        .train(FORMAT_1.resolve("train.jsonl"))
        .validation(FORMAT_1.resolve("validation.jsonl"));
  }
}
