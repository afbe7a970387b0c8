package io.github.summarizer4j.internal.decoding;

import java.util.OptionalInt;

/**
 * Bans or charges for next tokens. A rule is immutable and knows the one hypothesis that holds it:
 * each token written gives a new rule.
 */
public interface Rule {
  void apply(Candidates candidates);

  /** Returns this rule for the hypothesis extended by {@code token}, one of {@code candidates}. */
  Rule after(int token, Candidates candidates);

  /**
   * The token that must come next, if this rule leaves no choice and wants no score for it. The
   * rules are then offered that token alone, at no cost.
   */
  default OptionalInt onlyToken() {
    return OptionalInt.empty();
  }

  /** How many tokens it may take out now, so that the decoder offers that many more. */
  default int bans() {
    return 0;
  }
}
