package io.github.summarizer4j.train;

import java.util.Locale;

/**
 * How well a model predicts the validation summaries, token by token.
 *
 * @param loss the negative log-likelihood per token
 * @param accuracy the share of tokens to which it gives the highest probability
 */
public record Validation(float loss, float accuracy) {
  /** Returns e to the power of the loss. */
  public double perplexity() {
    return Math.exp(loss);
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "%.3f  perplexity %.1f  accuracy %.1f%%", loss, perplexity(), 100 * accuracy);
  }
}
