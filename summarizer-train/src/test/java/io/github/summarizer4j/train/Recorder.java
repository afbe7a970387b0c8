package io.github.summarizer4j.train;

import java.util.ArrayList;
import java.util.List;

/** Keeps what a run tells. */
final class Recorder implements TrainingListener {
  final List<String> messages = new ArrayList<>();
  final List<Progress> reports = new ArrayList<>();

  @Override
  public void onMessage(String message) {
    messages.add(message);
  }

  @Override
  public void onProgress(Progress progress) {
    reports.add(progress);
  }
}
