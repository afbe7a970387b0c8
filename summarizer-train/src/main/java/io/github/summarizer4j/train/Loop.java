package io.github.summarizer4j.train;

import io.github.summarizer4j.train.corpus.Batches;
import io.github.summarizer4j.train.corpus.EncodedExample;
import io.github.summarizer4j.train.torch.Torch;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;

/** Takes steps until the budget is spent, reporting and saving as it goes. */
final class Loop {
  private static final double SECONDS_BETWEEN_REPORTS = 15;

  @FunctionalInterface
  interface Saver {
    void save(Checkpoint checkpoint, Progress progress) throws IOException;
  }

  private final Plan plan;
  private final Learner learner;
  private final Batches train;
  private final Batches validation;
  private final TrainingListener listener;
  private long step;
  private double seconds;

  // Since the last report.
  private double recentSeconds;
  private double recentLoss;
  private long recentExamples;

  Loop(Plan plan, Learner learner, Batches train, Batches validation, TrainingListener listener) {
    this.plan = plan;
    this.learner = learner;
    this.train = train;
    this.validation = validation;
    this.listener = listener;
  }

  void resume(Checkpoint checkpoint) {
    learner.restore(checkpoint);
    step = checkpoint.step();
    seconds = checkpoint.seconds();
    listener.onMessage("Resuming after step " + step);
  }

  Progress run(Saver saver) throws IOException {
    double saved = seconds;
    while (done() < 1) {
      takeStep();
      if (done() < 1 && seconds - saved >= plan.checkpointInterval().toMillis() / 1e3) {
        checkpoint(saver);
        saved = seconds;
      } else if (done() < 1 && recentSeconds >= SECONDS_BETWEEN_REPORTS) {
        report(progress(OptionalDouble.empty()));
      }
    }
    return checkpoint(saver);
  }

  private void takeStep() {
    long started = System.nanoTime();
    List<EncodedExample> batch = train.at(step);
    Torch.seed(plan.seed() + step);
    float loss = learner.learn(batch, plan.recipe().rate(step + 1, done()), step + 1);
    double taken = (System.nanoTime() - started) / 1e9;
    step++;
    seconds += taken;
    recentSeconds += taken;
    recentLoss += loss * (double) batch.size();
    recentExamples += batch.size();
  }

  private Progress checkpoint(Saver saver) throws IOException {
    Progress progress = progress(OptionalDouble.of(learner.validate(validation)));
    saver.save(new Checkpoint(step, seconds, learner.state()), progress);
    report(progress);
    return progress;
  }

  private void report(Progress progress) {
    recentSeconds = 0;
    recentLoss = 0;
    recentExamples = 0;
    listener.onProgress(progress);
  }

  private Progress progress(OptionalDouble validationLoss) {
    return new Progress(
        step,
        step / (double) train.perEpoch(),
        done(),
        Duration.ofSeconds(Math.round(seconds / done() - seconds)),
        recentExamples / recentSeconds,
        recentLoss / recentExamples,
        validationLoss);
  }

  private double done() {
    return Math.min(1, plan.budget().spent(step, seconds));
  }
}
