package io.github.summarizer4j.cli;

import io.github.summarizer4j.train.Progress;
import io.github.summarizer4j.train.Training;
import io.github.summarizer4j.train.TrainingListener;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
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

  @Option(names = "--preset", paramLabel = "NAME", description = "The network (default: news).")
  String preset = "news";

  @Option(
      names = "--train",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "Datasets to learn from. One named twice weighs twice as much.")
  Path[] train;

  @Option(
      names = "--validation",
      required = true,
      arity = "1..*",
      paramLabel = "FILE",
      description = "Datasets on which to measure the loss.")
  Path[] validation;

  @Option(
      names = "--output",
      required = true,
      paramLabel = "DIR",
      description = "The model folder.")
  Path output;

  @Option(names = "--minutes", paramLabel = "N", description = "Train this long (default: 50).")
  @Nullable Double minutes;

  @Option(names = "--steps", paramLabel = "N", description = "Train for this many updates.")
  @Nullable Long steps;

  @Option(
      names = "--checkpoint-minutes",
      paramLabel = "N",
      description = "Validate and save this often (default: 5).")
  @Nullable Double checkpointMinutes;

  @Option(
      names = "--set",
      paramLabel = "SETTING=VALUE",
      description = "Change a setting of the preset, such as batch_size=32.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Option(names = "--seed", paramLabel = "N", description = "The random seed (default: 0).")
  long seed;

  @Option(names = "--threads", paramLabel = "N", description = "CPU threads (default: all).")
  int threads = Runtime.getRuntime().availableProcessors();

  @Override
  public void run() {
    PrintWriter err = spec.commandLine().getErr();
    Training training =
        Training.preset(preset).train(train).validation(validation).seed(seed).threads(threads);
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
    training.run(output);
    err.println("Saved the model in " + output);
  }

  private static Duration duration(double minutes) {
    return Duration.ofMillis(Math.round(60_000 * minutes));
  }
}
