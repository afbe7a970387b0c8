package io.github.summarizer4j.train;

/** Hears how a run is going, on the thread that runs it. */
public interface TrainingListener {
  /** Tells of a stage that begins or a row that is skipped. */
  default void onMessage(String message) {}

  /** Called every few seconds and after each checkpoint. Throwing stops the run. */
  default void onProgress(Progress progress) {}
}
