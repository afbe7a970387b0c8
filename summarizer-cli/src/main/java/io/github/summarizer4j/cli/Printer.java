package io.github.summarizer4j.cli;

import io.github.summarizer4j.Summary;
import io.github.summarizer4j.cli.Input.Source;
import java.util.List;

/** A form in which the summaries of files are written. */
interface Printer {
  /** Hears a sentence of the only summary, before that is whole. */
  default void sentence(Summary.Sentence sentence) {}

  /** Writes the summary of one source, or of several together. */
  void summary(List<Source> sources, Summary summary);

  /** Hears of a file that has no summary. Standard error has been told already. */
  default void failure(String file, String error) {}

  default void finish() {}
}
