package io.github.summarizer4j.internal.spi;

import io.github.summarizer4j.BertScorer;
import io.github.summarizer4j.FactChecker;
import java.util.OptionalDouble;

/** Loads the models that judge summaries. The caller closes each result. */
public interface JudgeProvider {
  /** An empty threshold asks for the model's own. */
  FactChecker factChecker(ModelRequest request, OptionalDouble threshold);

  BertScorer bertScorer(ModelRequest request, int layer);
}
