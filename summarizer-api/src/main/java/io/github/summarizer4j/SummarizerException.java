package io.github.summarizer4j;

/** A failure whose message names its cause and can be shown to a user as it is. */
public class SummarizerException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public SummarizerException(String message) {
    super(message);
  }

  public SummarizerException(String message, Throwable cause) {
    super(message, cause);
  }
}
