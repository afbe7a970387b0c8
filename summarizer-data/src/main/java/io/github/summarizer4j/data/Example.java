package io.github.summarizer4j.data;

import java.util.List;

/**
 * A document with the summaries that it should have.
 *
 * @param id from the id column, or else the row's position in its file, counted from 1
 * @param references empty only if it was read by {@link DatasetReader#readDocuments}
 */
public record Example(String id, String document, List<String> references) {
  public Example {
    references = List.copyOf(references);
  }

  /** An example with one reference. */
  public Example(String id, String document, String summary) {
    this(id, document, List.of(summary));
  }

  /** Returns the first reference, or the empty string if there is none. */
  public String summary() {
    return references.isEmpty() ? "" : references.get(0);
  }
}
