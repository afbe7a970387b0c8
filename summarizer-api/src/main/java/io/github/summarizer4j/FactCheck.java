package io.github.summarizer4j;

import java.util.List;

/**
 * What a {@link FactChecker} found. Immutable.
 *
 * @param sentences in the summary's order; empty if it was blank
 */
public record FactCheck(List<Sentence> sentences) {
  public FactCheck {
    sentences = List.copyOf(sentences);
  }

  /** Whether every sentence is supported. */
  public boolean supported() {
    return sentences.stream().allMatch(Sentence::supported);
  }

  /** Returns the support of the worst sentence, or 1 if there is none. */
  public double support() {
    return sentences.stream().mapToDouble(Sentence::support).min().orElse(1);
  }

  /** Returns the sentences that are not supported. */
  public List<Sentence> unsupported() {
    return sentences.stream().filter(it -> !it.supported()).toList();
  }

  /**
   * One sentence of the summary.
   *
   * @param support from 0, if the source denies it or does not say, to 1
   * @param supported whether the support reaches the checker's threshold
   * @param evidence the stretches of the source that come nearest to it, whether they bear it out
   *     or not, in the source's order; empty if the source speaks of nothing like it
   */
  public record Sentence(String text, double support, boolean supported, List<Span> evidence) {
    public Sentence {
      if (!(support >= 0 && support <= 1)) {
        throw new IllegalArgumentException("support must be from 0 to 1, but is " + support);
      }
      evidence = List.copyOf(evidence);
    }
  }
}
