package io.github.summarizer4j;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;

/**
 * An immutable summary.
 *
 * @param sentences in reading order; empty if the source was blank
 * @param method how the sentences came about
 * @param sourceCoverage the share of the source's words that reached the model, from 0 to 1
 * @param trace present if {@link SummaryOptions.Builder#trace} asked for it and a model that has
 *     one wrote the summary
 */
public record Summary(
    List<Sentence> sentences, Method method, double sourceCoverage, Optional<Trace> trace) {
  public Summary {
    sentences = List.copyOf(sentences);
  }

  /** A summary that drew on the whole source and has no trace. */
  public Summary(List<Sentence> sentences, Method method) {
    this(sentences, method, 1, Optional.empty());
  }

  /** Returns the sentences as one paragraph. */
  public String text() {
    return sentences.stream().map(Sentence::text).collect(joining(" "));
  }

  /** Returns the sentences one to a line, the form that ROUGE-Lsum reads. */
  public String lines() {
    return sentences.stream().map(Sentence::text).collect(joining("\n"));
  }

  @Override
  public String toString() {
    return text();
  }

  /**
   * One sentence of a summary.
   *
   * @param text has no line break
   * @param sourceSpans the stretches of the source that it drew on, in the order of use
   */
  public record Sentence(String text, List<Span> sourceSpans) {
    public Sentence {
      sourceSpans = List.copyOf(sourceSpans);
    }
  }

  /** How a summary came about. */
  public enum Method {
    /** A model wrote it. */
    GENERATED,
    /** Its sentences were picked from the source. */
    EXTRACTED,
    /** The source was too short to summarize, so this is the source. */
    UNCHANGED
  }
}
