package io.github.summarizer4j.cli;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.train.Progress;
import io.github.summarizer4j.train.Training;
import io.github.summarizer4j.train.TrainingListener;
import io.github.summarizer4j.train.Validation;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "train",
    description = "Train a model. Repeat the command to resume a run that was stopped.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TrainCommand implements Runnable {
  @Spec CommandSpec spec;

  @Option(
      names = "--preset",
      paramLabel = "NAME",
      description =
          "news (the default), cosine-pagerank, cosine-graph, pagerank-scores, pagerank-coverage, pagerank-covloss, pointer-generator or transformer.")
  @Nullable String preset;

  @Option(
      names = "--paper-settings",
      description = "Use the preset's published sizes and settings.")
  boolean paperSettings;

  @Option(
      names = "--fine-tune",
      arity = "0..1",
      paramLabel = "ID_OR_DIR",
      description = "Start from the bundled model, or from this one, such as google/flan-t5-base.")
  @Nullable String fineTune;

  @Option(names = "--revision", description = "That hub model's branch, tag or commit.")
  @Nullable String revision;

  @Option(names = "--all-weights", description = "Train the whole checkpoint, and not an adapter.")
  boolean allWeights;

  @Option(
      names = "--teacher",
      paramLabel = "ID_OR_DIR",
      description = "A model, such as @chat, that writes the summaries to learn from.")
  @Nullable String teacher;

  @Option(names = "--instruction", paramLabel = "TEXT", description = "What the teacher is told.")
  @Nullable String instruction;

  @Option(names = "--max-words", paramLabel = "N", description = "The teacher's limit.")
  @Nullable Integer maxWords;

  @Option(
      names = "--train",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "Datasets to learn from. One named twice weighs twice as much.")
  Path[] train;

  @Option(
      names = "--validation",
      arity = "1..*",
      paramLabel = "FILE",
      description = "Datasets on which to measure the loss (default: one training row in twenty).")
  Path[] validation = {};

  @Option(
      names = "--output",
      required = true,
      paramLabel = "DIR",
      description = "The model folder.")
  Path output;

  @Option(
      names = "--minutes",
      paramLabel = "N",
      description =
          "Train this long (default: 50, or 10 to fine-tune; a pretrained model takes two passes, up to 30).")
  @Nullable Double minutes;

  @Option(names = "--steps", paramLabel = "N", description = "Train for this many updates.")
  @Nullable Long steps;

  @Option(
      names = "--checkpoint-minutes",
      paramLabel = "N",
      description = "Save this often (default: 5).")
  @Nullable Double checkpointMinutes;

  @Option(names = "--document-column", paramLabel = "NAME", description = "Holds the texts.")
  @Nullable String documentColumn;

  @Option(names = "--reference-column", paramLabel = "NAME", description = "Holds the summaries.")
  @Nullable String referenceColumn;

  @Mixin EncodingOption encoding;

  @Option(names = "--strip-markup", description = "Leave out HTML tags, entities and links.")
  boolean stripMarkup;

  @Option(names = "--drop-stop-words", description = "Leave stop words out of the source.")
  boolean dropStopWords;

  @Option(names = "--truncate", paramLabel = "N", description = "Read only N tokens of a source.")
  @Nullable Integer truncate;

  @Option(
      names = "--set",
      paramLabel = "SETTING=VALUE",
      description = "Change a setting of the preset, such as batch_size=32.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Option(names = "--seed", paramLabel = "N", description = "The random seed (default: 0).")
  long seed;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "CPU threads (default: the free cores).")
  @Nullable Integer threads;

  @Override
  public void run() {
    PrintWriter err = spec.commandLine().getErr();
    Training training =
        start()
            .train(train)
            .validation(validation)
            .columns(documentColumn, referenceColumn)
            .encoding(encoding.charset)
            .onDownload(ProgressBar.forDownloads(err))
            .seed(seed);
    if (threads != null) {
      training.threads(threads);
    }
    teach(training);
    preprocess(training);
    settings.forEach(training::set);
    if (minutes != null) {
      training.time(duration(minutes));
    }
    if (steps != null) {
      training.steps(steps);
    }
    if (checkpointMinutes != null) {
      training.checkpointEvery(duration(checkpointMinutes));
    }
    training.listener(
        new TrainingListener() {
          @Override
          public void onMessage(String message) {
            err.println(message);
          }

          @Override
          public void onProgress(Progress progress) {
            err.println(progress);
          }
        });
    Validation result = training.run(output);
    err.println("Saved the model in " + output + ", with validation loss " + result);
  }

  private Training start() {
    if (fineTune != null && preset != null) {
      throw new SummarizerException("Give either --preset or --fine-tune, not both");
    }
    Training training =
        fineTune == null
            ? Training.preset(Objects.requireNonNullElse(preset, "news"))
            : fineTune.isEmpty() ? Training.fineTune() : Training.fineTune(fineTune);
    if (revision != null) {
      training.revision(revision);
    }
    if (allWeights) {
      training.allWeights();
    }
    return paperSettings ? training.paperSettings() : training;
  }

  private void teach(Training training) {
    SummaryOptions.Builder options = SummaryOptions.builder();
    Optional.ofNullable(instruction).ifPresent(options::instruction);
    Optional.ofNullable(maxWords).ifPresent(options::maxWords);
    if (teacher != null) {
      training.teacher(teacher, options.build());
    } else if (instruction != null || maxWords != null) {
      throw new SummarizerException("--instruction and --max-words are for a --teacher");
    }
  }

  private void preprocess(Training training) {
    if (stripMarkup) {
      training.stripMarkup();
    }
    if (dropStopWords) {
      training.dropStopWords();
    }
    if (truncate != null) {
      training.truncate(truncate);
    }
  }

  private static Duration duration(double minutes) {
    return Duration.ofMillis(Math.round(60_000 * minutes));
  }
}
