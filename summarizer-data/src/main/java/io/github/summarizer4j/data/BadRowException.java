package io.github.summarizer4j.data;

import io.github.summarizer4j.SummarizerException;

/** A row that cannot be used, although those after it can. The message names its file and line. */
public final class BadRowException extends SummarizerException {
  private static final long serialVersionUID = 1L;

  BadRowException(String location, String problem) {
    super(location + ": " + problem);
  }
}
