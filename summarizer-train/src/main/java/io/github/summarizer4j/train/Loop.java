package io.github.summarizer4j.train;

import ai.djl.ndarray.NDManager;
import com.google.gson.JsonObject;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import io.github.summarizer4j.train.EarlyStopping.Candidate;
import io.github.summarizer4j.train.internal.corpus.Batches;
import io.github.summarizer4j.train.internal.corpus.EncodedExample;
import io.github.summarizer4j.train.internal.corpus.Tally;
import io.github.summarizer4j.train.internal.torch.Torch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Takes steps until the budget is spent or validation stops improving, reporting and saving. */
final class Loop {
  private static final double SECONDS_BETWEEN_REPORTS = 15;

  /** One batch can be degenerate; this many in a row mean that the run has diverged. */
  private static final int MOST_SKIPPED_STEPS = 5;

  /** What a run saves: its state, and the best model so far. */
  record Snapshot(Checkpoint checkpoint, Candidate model, double epochs, String page) {
    /** How the model was made: the run's identity, and where it stands. */
    JsonObject provenance(JsonObject identity, int examples, Tally tally, NDManager manager) {
      JsonObject provenance = identity.deepCopy();
      provenance.addProperty("examples", examples);
      provenance.add("preprocessing", ModelConfig.JSON.toJsonTree(tally.lines()));
      provenance.addProperty("device", manager.getDevice().getDeviceType());
      provenance.addProperty("steps", checkpoint.step());
      provenance.addProperty("seconds", Math.round(checkpoint.seconds()));
      provenance.addProperty("epochs", (float) epochs);
      provenance.addProperty("validation_loss", model.validation().loss());
      provenance.addProperty("validation_accuracy", model.validation().accuracy());
      return provenance;
    }
  }

  @FunctionalInterface
  interface Saver {
    void save(Snapshot snapshot) throws IOException;
  }

  private final Plan plan;
  private final Trainee learner;
  private final Batches train;
  private final Batches validation;
  private final TrainingListener listener;
  private final EarlyStopping stopping;
  private final LossCurve curve = new LossCurve();
  private long step;
  private double seconds;
  private int skipped;

  // Since the last report.
  private double recentSeconds;
  private double recentLoss;
  private long recentExamples;

  Loop(Plan plan, Trainee learner, Batches train, Batches validation, TrainingListener listener) {
    this.plan = plan;
    this.learner = learner;
    this.train = train;
    this.validation = validation;
    this.listener = listener;
    stopping = new EarlyStopping(learner.patience(), train.perEpoch(), validation.perEpoch());
  }

  private void resume(Checkpoint checkpoint) {
    learner.descent().restore(checkpoint);
    stopping.restore(checkpoint);
    curve.restore(checkpoint);
    step = checkpoint.step();
    seconds = checkpoint.seconds();
    listener.onMessage("Resuming after step " + step);
  }

  /** Goes on from any checkpoint, and returns the validation of the model that was saved last. */
  Validation run(Path checkpoint, Saver saver) throws IOException {
    Checkpoint.read(checkpoint).ifPresent(this::resume);
    if (isOver()) {
      return save(saver, validate());
    }
    for (double saved = seconds; ; ) {
      takeStep();
      Candidate latest = stopping.isDue(step) ? validate() : null;
      if (latest != null) {
        stopping.judge(latest, learner.isInLastPhase(done()));
      }
      if (isOver() || seconds - saved >= plan.checkpointInterval().toMillis() / 1e3) {
        Validation result = save(saver, latest == null ? validate() : latest);
        saved = seconds;
        if (isOver()) {
          return result;
        }
      } else if (latest != null || recentSeconds >= SECONDS_BETWEEN_REPORTS) {
        listener.onProgress(takeStock(Optional.ofNullable(latest).map(Candidate::validation)));
      }
    }
  }

  private void takeStep() {
    Torch.useThreads(plan.threads().getAsInt());
    long started = System.nanoTime();
    List<EncodedExample> batch = train.at(step);
    Torch.seed(plan.seed() + step);
    OptionalDouble loss = learner.learn(batch, ++step, doneAt(step - 1));
    double taken = (System.nanoTime() - started) / 1e9;
    seconds += taken;
    recentSeconds += taken;
    if (loss.isPresent()) {
      skipped = 0;
      recentLoss += loss.getAsDouble() * batch.size();
      recentExamples += batch.size();
    } else if (++skipped < MOST_SKIPPED_STEPS) {
      listener.onMessage("Skipped step " + step + ": its gradient is not finite");
    } else {
      throw diverged();
    }
  }

  private Candidate validate() {
    Candidate measured = learner.validate(validation);
    if (!Float.isFinite(measured.cost())) {
      throw diverged();
    }
    return measured;
  }

  private SummarizerException diverged() {
    return new SummarizerException(
        "Training diverged by step %d, and any checkpoint is from before that: try a lower learning_rate"
            .formatted(step));
  }

  private Validation save(Saver saver, Candidate latest) throws IOException {
    Progress progress = takeStock(Optional.of(latest.validation()));
    Map<String, float[]> state = new HashMap<>(learner.descent().state());
    state.putAll(stopping.state());
    state.putAll(curve.state());
    Candidate model = stopping.bestWith(latest);
    saver.save(
        new Snapshot(new Checkpoint(step, seconds, state), model, progress.epochs(), curve.html()));
    listener.onProgress(progress);
    if (stopping.hasGivenUp()) {
      listener.onMessage("Stopping early: the validation loss no longer falls");
    }
    return model.validation();
  }

  private Progress takeStock(Optional<Validation> validated) {
    Progress progress =
        new Progress(
            step,
            step / (double) train.perEpoch(),
            done(),
            Duration.ofSeconds(Math.round(seconds / done() - seconds)),
            recentExamples / recentSeconds,
            recentLoss / recentExamples,
            validated);
    curve.add(progress);
    recentSeconds = 0;
    recentLoss = 0;
    recentExamples = 0;
    return progress;
  }

  private boolean isOver() {
    return done() >= 1 || stopping.hasGivenUp();
  }

  private double done() {
    return doneAt(step);
  }

  private double doneAt(long steps) {
    return Math.min(1, plan.budget().spent(steps, seconds));
  }
}
