package io.github.summarizer4j.train;

import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.internal.weights.Weights;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** The part of a pretrained checkpoint that learns, and the files in which it is saved. */
interface Trainable {
  /** The weights that learn. */
  List<Parameter> parameters();

  /** Those of them that do not start at random. */
  Weights given();

  /** The files that {@link #save} writes, with the configuration last. */
  List<String> files();

  /** Saves the trained weights, by the names of their {@link #parameters}. */
  void save(Loop.Snapshot snapshot, Map<String, Weight> trained, OutputFolder output)
      throws IOException;
}
