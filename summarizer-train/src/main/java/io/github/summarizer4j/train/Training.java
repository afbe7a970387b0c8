package io.github.summarizer4j.train;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.train.corpus.Corpus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Sets up and runs training, from datasets to a model folder. Not thread-safe.
 *
 * <pre>{@code
 * Training.preset("news").train(pairs).validation(heldOut).time(Duration.ofMinutes(50)).run(folder);
 * }</pre>
 */
public final class Training {
  private static final Duration DEFAULT_TIME = Duration.ofMinutes(50);

  private final String preset;
  private final Map<String, String> changes = new LinkedHashMap<>();
  private final List<Path> train = new ArrayList<>();
  private final List<Path> validation = new ArrayList<>();
  private long steps = Long.MAX_VALUE;
  private @Nullable Duration time;
  private Duration checkpointInterval = Duration.ofMinutes(5);
  private long seed;
  private int threads = Runtime.getRuntime().availableProcessors();
  private TrainingListener listener = new TrainingListener() {};

  private Training(String preset) {
    this.preset = preset;
  }

  /** Starts from a preset's network and settings, such as {@code news}. */
  public static Training preset(String name) {
    return new Training(name);
  }

  /** Changes one of the preset's settings, such as {@code batch_size} or {@code network.hidden}. */
  public Training set(String setting, Object value) {
    changes.put(setting, value.toString());
    return this;
  }

  /** Adds datasets to learn from. One that is added twice weighs twice as much. */
  public Training train(Path... datasets) {
    train.addAll(List.of(datasets));
    return this;
  }

  /** Adds datasets on which the loss is measured at each checkpoint. */
  public Training validation(Path... datasets) {
    validation.addAll(List.of(datasets));
    return this;
  }

  /** Limits the run to this many updates. */
  public Training steps(long steps) {
    check(steps > 0, "steps must be at least 1, but is " + steps);
    this.steps = steps;
    return this;
  }

  /** Limits the time spent on updates. With no limit on steps either, it is 50 minutes. */
  public Training time(Duration time) {
    check(time.toMillis() > 0, "The time must be positive");
    this.time = time;
    return this;
  }

  /** Sets the most work that a kill can lose. The default is five minutes. */
  public Training checkpointEvery(Duration interval) {
    check(!interval.isNegative(), "The time between checkpoints must not be negative");
    this.checkpointInterval = interval;
    return this;
  }

  /** Seeds the first weights, the order of examples and dropout. The default is 0. */
  public Training seed(long seed) {
    this.seed = seed;
    return this;
  }

  /** Limits the CPU threads that compute. The default is all. */
  public Training threads(int threads) {
    check(threads > 0, "threads must be at least 1, but is " + threads);
    this.threads = threads;
    return this;
  }

  public Training listener(TrainingListener listener) {
    this.listener = listener;
    return this;
  }

  /**
   * Trains, and saves the model in {@code output}. If that holds the checkpoint of a run with the
   * same data and settings, training goes on from there.
   *
   * @return the last progress, with the final validation loss
   * @throws SummarizerException if the data is unusable, or the folder holds a finished model or
   *     another run's checkpoint
   */
  public Progress run(Path output) {
    check(!train.isEmpty(), "Name at least one dataset to train on");
    check(!validation.isEmpty(), "Name a validation dataset");
    Duration limit = time == null && steps == Long.MAX_VALUE ? DEFAULT_TIME : time;
    Plan plan =
        new Plan(
            preset,
            Recipe.of(preset, changes),
            new Corpus(List.copyOf(train)),
            new Corpus(List.copyOf(validation)),
            new Budget(steps, limit == null ? Double.POSITIVE_INFINITY : limit.toMillis() / 1e3),
            checkpointInterval,
            seed,
            threads);
    try {
      return new Run(plan, output, listener).run();
    } catch (IOException | UncheckedIOException e) {
      throw new SummarizerException("Training into " + output + " stopped: " + e, e);
    }
  }

  private static void check(boolean holds, String message) {
    if (!holds) {
      throw new IllegalArgumentException(message);
    }
  }
}
