package io.github.summarizer4j.internal.spi;

import io.github.summarizer4j.BertScorer;
import io.github.summarizer4j.FactChecker;

/** Loads the models that judge summaries. The caller closes each result. */
public interface JudgeProvider {
  FactChecker factChecker(ModelRequest request, double threshold);

  BertScorer bertScorer(ModelRequest request, int layer);
}
