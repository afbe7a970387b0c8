package io.github.summarizer4j.engine;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import java.util.List;

/** Puts a model behind the public interface. */
final class ModelSummarizer implements Summarizer {
  private final SummaryModel model;

  ModelSummarizer(SummaryModel model) {
    this.model = model;
  }

  @Override
  public Summary summarize(String text, SummaryOptions options) {
    Passage passage = Passage.of(text);
    if (passage.sentences().isEmpty()) {
      return new Summary(List.of(), Summary.Method.UNCHANGED);
    }
    return model.generate(passage, options, () -> {});
  }

  @Override
  public void close() {
    model.close();
  }
}
