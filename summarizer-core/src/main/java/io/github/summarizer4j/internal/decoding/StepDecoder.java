package io.github.summarizer4j.internal.decoding;

import java.util.List;

/**
 * A network that has read one source and now writes, one token for all beams at a time. A step has
 * two halves, so that between them one run of the network can serve many decoders.
 */
public interface StepDecoder {
  /**
   * Makes beam i the previous step's beam {@code parents[i]} followed by {@code tokens[i]}. The
   * first step has one beam: parent 0 and the start token.
   *
   * @param wanted the candidates of each beam must include at least its this many likeliest tokens
   * @return whether the network must run before {@link #offer}
   */
  boolean prepare(int[] parents, int[] tokens, int wanted);

  /**
   * Takes the place of {@link #prepare} and {@link #offer} in a step whose scores nobody needs.
   *
   * @return false if this decoder cannot do that, and has done nothing
   */
  default boolean skip(int[] parents, int[] tokens) {
    return false;
  }

  /** Fills each beam's candidates, which are empty. */
  void offer(List<Candidates> next);
}
