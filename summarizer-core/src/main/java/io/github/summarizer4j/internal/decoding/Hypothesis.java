package io.github.summarizer4j.internal.decoding;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** An output so far: its last token, and a link to what came before. */
public final class Hypothesis {
  private final @Nullable Hypothesis parent;
  private final int token;
  private final int length;
  private final List<Rule> rules;
  final float logProbability;
  final Covscore covscore;
  private final double score;

  Hypothesis(int startToken, List<Rule> rules) {
    this(null, startToken, rules, 0, Covscore.NONE, 0);
  }

  Hypothesis(
      @Nullable Hypothesis parent,
      int token,
      List<Rule> rules,
      float logProbability,
      Covscore covscore,
      double score) {
    this.parent = parent;
    this.token = token;
    this.length = parent == null ? 0 : parent.length + 1;
    this.rules = rules;
    this.logProbability = logProbability;
    this.covscore = covscore;
    this.score = score;
  }

  /** The tokens written, without the start token and with the stop token if there is one. */
  public int[] tokens() {
    int[] tokens = new int[length];
    for (Hypothesis at = this; at.parent != null; at = at.parent) {
      tokens[at.length - 1] = at.token;
    }
    return tokens;
  }

  /** What search ranks by: more is better. */
  public double score() {
    return score;
  }

  /** Returns the rule of the given type as it stands after the last token. */
  public <R extends Rule> R rule(Class<R> type) {
    return rules.stream().filter(type::isInstance).map(type::cast).findFirst().orElseThrow();
  }

  int token() {
    return token;
  }

  /** See {@link Rule#onlyToken}. */
  OptionalInt onlyToken() {
    for (Rule rule : rules) {
      OptionalInt only = rule.onlyToken();
      if (only.isPresent()) {
        return only;
      }
    }
    return OptionalInt.empty();
  }

  List<Rule> rules() {
    return rules;
  }
}
