package io.github.summarizer4j;

import java.time.Duration;

/** A call ran past its {@link SummaryOptions.Builder#timeout timeout}, and its work was stopped. */
public final class SummaryTimeoutException extends SummarizerException {
  private static final long serialVersionUID = 1L;

  public SummaryTimeoutException(Duration timeout) {
    super("No summary within the timeout of " + timeout.toMillis() + " ms");
  }
}
