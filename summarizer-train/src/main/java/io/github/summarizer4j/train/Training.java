package io.github.summarizer4j.train;

import ai.djl.engine.EngineException;
import com.google.gson.JsonObject;
import io.github.summarizer4j.DownloadListener;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerBuilder;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.loading.ModelSource;
import io.github.summarizer4j.internal.spi.ModelRequest;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.train.internal.corpus.Corpus;
import io.github.summarizer4j.train.internal.corpus.Split;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Sets up and runs training, from datasets to a model folder. Not thread-safe. A number out of
 * range is rejected at once with {@link IllegalArgumentException}; files and the names of presets
 * and settings are checked by {@link #run}.
 *
 * <p>PyTorch's seed and threads belong to the whole JVM, so a run repeats exactly only if no other
 * is going on, and only on the same number of {@link #threads}.
 *
 * <pre>{@code
 * Training.preset("news").train(pairs).validation(heldOut).time(Duration.ofMinutes(50)).run(folder);
 * Training.fineTune("google/flan-t5-base").train(pairs).run(folder);
 * }</pre>
 */
public final class Training {
  private static final TrainingListener SILENT = new TrainingListener() {};

  private final String preset;
  private final boolean fineTunes;
  private final @Nullable String base;
  private final Map<String, String> changes = new LinkedHashMap<>();
  private final List<Path> train = new ArrayList<>();
  private final List<Path> validation = new ArrayList<>();
  private Corpus.Columns columns = new Corpus.Columns(null, null, null);
  private String revision = ModelRequest.DEFAULT_REVISION;
  private DownloadListener downloads = (file, done, total) -> {};
  private boolean paperSettings;
  private boolean allWeights;
  private long steps = Long.MAX_VALUE;
  private @Nullable Duration time;
  private Duration checkpointInterval = Duration.ofMinutes(5);
  private long seed;
  private @Nullable Integer threads;
  private @Nullable Teacher teacher;
  private TrainingListener listener = SILENT;

  private Training(String preset, boolean fineTunes, @Nullable String base) {
    this.fineTunes = fineTunes;
    this.base = base;
    this.preset = preset;
  }

  /** Starts from a preset's network and settings, such as {@code news}. */
  public static Training preset(String name) {
    return new Training(name, /* fineTunes= */ false, null);
  }

  /** Starts from the bundled model. */
  public static Training fineTune() {
    return new Training(Presets.FINE_TUNE, /* fineTunes= */ true, null);
  }

  /**
   * Starts from the model in a folder, which stays as it is: one that this library trained, a
   * pretrained checkpoint or an adapter.
   *
   * @throws SummarizerException if there is no such folder
   */
  public static Training fineTune(Path model) {
    ModelFiles unused = ModelFiles.in(model);
    return fineTune(model.toAbsolutePath().toString());
  }

  /**
   * Starts from whatever {@code Summarizer.builder().model} takes, such as {@code
   * google/flan-t5-base}. A pretrained checkpoint stays frozen, and the result is an adapter: a few
   * megabytes of changes (LoRA), in the format of Hugging Face's PEFT library.
   */
  public static Training fineTune(String model) {
    return new Training(Presets.FINE_TUNE, /* fineTunes= */ true, model);
  }

  /** Pins the hub model that is fine-tuned to a branch, tag or commit. */
  public Training revision(String revision) {
    check(base != null, "Only a hub model has revisions");
    this.revision = revision;
    return this;
  }

  /** Reports the progress of any download. */
  public Training onDownload(DownloadListener listener) {
    downloads = listener;
    return this;
  }

  /**
   * Trains all weights of a pretrained checkpoint, and saves a checkpoint in place of an adapter.
   */
  public Training allWeights() {
    allWeights = true;
    return this;
  }

  /** Has a model write the training summaries, with its default options. */
  public Training teacher(String model) {
    return teacher(model, SummaryOptions.defaults());
  }

  /**
   * Has a model, such as {@code @chat}, write a summary of each training text, in place of any that
   * the datasets hold. The summaries are kept beside the output folder, in {@code
   * NAME-teacher.jsonl}, and a repeated run writes only those that are missing.
   */
  public Training teacher(String model, SummaryOptions options) {
    teacher = new Teacher(model, options);
    return this;
  }

  /**
   * Takes the sizes and settings that the preset's thesis gives. They need a GPU and days.
   *
   * @throws IllegalArgumentException when fine-tuning
   */
  public Training paperSettings() {
    check(!fineTunes, "Fine-tuning has no published settings");
    paperSettings = true;
    return this;
  }

  /** Leaves out HTML tags, entities and links, in training and whenever the model reads. */
  public Training stripMarkup() {
    return set("network.cleaning.strip_markup", true);
  }

  /** Leaves English stop words out of the source, in training and whenever the model reads. */
  public Training dropStopWords() {
    return set("network.cleaning.drop_stop_words", true);
  }

  /** Cuts the source after this many tokens, in training and whenever the model reads. */
  public Training truncate(int tokens) {
    return set("network.max_source_tokens", tokens).set("network.cleaning.cut_in_sentence", true);
  }

  /** Names the datasets' columns; one that is null is found by its usual names. */
  public Training columns(@Nullable String document, @Nullable String summary) {
    columns = new Corpus.Columns(document, summary, columns.encoding());
    return this;
  }

  /** Names the encoding of datasets without a byte order mark; by default UTF-8. */
  public Training encoding(Charset encoding) {
    String name = encoding.equals(StandardCharsets.UTF_8) ? null : encoding.name();
    columns = new Corpus.Columns(columns.document(), columns.summary(), name);
    return this;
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

  /**
   * Adds datasets to measure the model on. A training row with the same text is dropped. Without
   * any, one training row in twenty is held out, up to 500.
   */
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

  /**
   * Limits the time spent on updates. With no limit on steps either, it is 50 minutes for a preset,
   * 10 to fine-tune one, and 30 or two passes over the data for a pretrained checkpoint.
   */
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

  /**
   * Sets the CPU threads that read the data and compute. By default they follow the number of cores
   * that other programs leave free.
   */
  public Training threads(int threads) {
    check(threads > 0, "threads must be at least 1, but is " + threads);
    this.threads = threads;
    return this;
  }

  /**
   * Reports progress, skipped rows, and ROUGE before and after fine-tuning. By default a run is
   * silent.
   */
  public Training listener(TrainingListener listener) {
    this.listener = listener;
    return this;
  }

  /**
   * Trains on the calling thread, and saves the model in {@code output}, which is created if need
   * be. A bad or empty row is reported and skipped. If the folder holds the checkpoint of a run
   * with the same data and settings, training goes on from there.
   *
   * @return how the saved model did on the validation set
   * @throws IllegalArgumentException if no dataset was named
   * @throws SummarizerException if the data or a setting is unusable, training diverges, or the
   *     folder holds a finished model or another run's checkpoint
   */
  public Validation run(Path output) {
    check(!train.isEmpty(), "Name at least one dataset to train on");
    Integer fixed = threads;
    IntSupplier cores = fixed == null ? new FreeCores() : () -> fixed;
    Plan plan =
        new Plan(
            new Split(
                new Corpus(List.copyOf(train), columns),
                new Corpus(List.copyOf(validation), columns)),
            new Budget(steps, time == null ? Double.POSITIVE_INFINITY : time.toMillis() / 1e3),
            checkpointInterval,
            seed,
            cores);
    try {
      return execute(job(output), plan, output);
    } catch (IOException | UncheckedIOException e) {
      throw new SummarizerException("Training into " + output + " stopped: " + e, e);
    } catch (EngineException e) {
      String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      String advice = cause.contains("memory") ? " Try a smaller batch_size." : "";
      throw new SummarizerException("PyTorch failed: " + cause + advice, e);
    }
  }

  private Job job(Path output) {
    ModelSource source = base == null ? null : ModelSource.named(base, revision, downloads);
    if (source != null && !BaseModel.isOurs(source.files())) {
      return TuningJob.of(source, allWeights, changes);
    }
    BaseModel start =
        source != null
            ? BaseModel.of(source.files())
            : fineTunes ? BaseModel.bundled(output) : null;
    Recipe recipe =
        FormerDefaults.recipe(
            preset,
            changes,
            output,
            settings ->
                start == null
                    ? Presets.recipe(preset, paperSettings, settings)
                    : Presets.fineTuning(start.config(), settings));
    // A run resumes only with the settings that it began with, whatever they were.
    if (!Checkpoint.existsIn(OutputFolder.checkpointOf(output))) {
      new UnusedSettings(changes.keySet()).refuse(recipe, fineTunes);
    }
    return new PointerJob(preset, start, recipe);
  }

  private Validation execute(Job job, Plan plan, Path folder) throws IOException {
    JsonObject identity = job.identity();
    plan.addTo(identity);
    if (teacher != null) {
      identity.addProperty("teacher", teacher.toString());
    }
    Validation result;
    Split data = plan.data();
    try (OutputFolder output = new OutputFolder(folder, identity, job.modelFiles())) {
      if (teacher != null) {
        data =
            new Split(
                teacher.teach(data.train(), Teacher.fileFor(folder), summarizer(), listener),
                data.validation());
      }
      result = job.train(plan.with(data), output, listener);
      output.finish();
    }
    if (fineTunes && listener != SILENT) {
      BeforeAndAfter.on(data, listener)
          .report(
              base == null ? summarizer() : summarizer().model(base).revision(revision),
              summarizer().model(folder));
    }
    return result;
  }

  private SummarizerBuilder summarizer() {
    SummarizerBuilder builder = Summarizer.builder().onDownload(downloads);
    return threads == null ? builder : builder.threads(threads);
  }

  private static void check(boolean holds, String message) {
    if (!holds) {
      throw new IllegalArgumentException(message);
    }
  }
}
