package io.github.summarizer4j;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * An immutable summary.
 *
 * @param sentences in reading order; empty if the source was blank, or lacks the answer or the
 *     action items that were asked for
 * @param method how the sentences came about
 * @param sourceCoverage the share of the source's words that reached the model, from 0 to 1; 1 for
 *     an extracted or unchanged summary, which weighed them all
 * @param trace present if {@link SummaryOptions.Builder#trace} asked for it and a model that has
 *     one wrote the summary, of one document and in at most 16 sections
 * @param style decides how {@link #text} and {@link #lines} set the sentences out
 */
public record Summary(
    List<Sentence> sentences,
    Method method,
    double sourceCoverage,
    Optional<Trace> trace,
    Style style) {
  public Summary {
    sentences = List.copyOf(sentences);
  }

  /** A summary in the default style. */
  public Summary(
      List<Sentence> sentences, Method method, double sourceCoverage, Optional<Trace> trace) {
    this(sentences, method, sourceCoverage, trace, Style.SUMMARY);
  }

  /** A summary that drew on the whole source and has no trace. */
  public Summary(List<Sentence> sentences, Method method) {
    this(sentences, method, 1, Optional.empty());
  }

  /** Returns the sentences as one paragraph or, if the style is a list, as its {@link #lines}. */
  public String text() {
    if (style.isList()) {
      return lines();
    }
    StringBuilder text = new StringBuilder();
    for (Sentence sentence : sentences) {
      // A full-width stop brings its own space.
      boolean spaced = text.isEmpty() || "。！？".indexOf(text.charAt(text.length() - 1)) >= 0;
      text.append(spaced ? "" : " ").append(sentence.text());
    }
    return text.toString();
  }

  /** Returns the sentences one to a line, the form that ROUGE-Lsum reads; in a list, after "- ". */
  public String lines() {
    String bullet = style.isList() ? "- " : "";
    return sentences.stream().map(it -> bullet + it.text()).collect(joining("\n"));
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
   * @param document which of the texts given to {@link Summarizer#summarizeTogether} the spans are
   *     in, counted from 0
   * @param support from 0 to 1, if the summarizer has a {@link SummarizerBuilder#factChecker}
   */
  public record Sentence(
      String text, List<Span> sourceSpans, int document, OptionalDouble support) {
    public Sentence {
      sourceSpans = List.copyOf(sourceSpans);
    }

    /** A sentence that was not checked. */
    public Sentence(String text, List<Span> sourceSpans, int document) {
      this(text, sourceSpans, document, OptionalDouble.empty());
    }

    /** A sentence from the only document. */
    public Sentence(String text, List<Span> sourceSpans) {
      this(text, sourceSpans, 0);
    }
  }

  /** How a summary came about. */
  public enum Method {
    /**
     * A model wrote it. That of a long text may also quote sentences that the model passed over.
     */
    GENERATED,
    /**
     * Its sentences were picked from the source, as for a question, or a language that the model
     * cannot read.
     */
    EXTRACTED,
    /** The source was too short to summarize, so this is the source. */
    UNCHANGED
  }
}
