package io.github.summarizer4j.examples.langchain4j;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.DocumentTransformer;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.langchain4j.SummaryEnricher;
import java.util.List;

/**
 * Adds a summary to each document's metadata. To do so while documents are embedded, pass the
 * transformer to {@code EmbeddingStoreIngestor.builder().documentTransformer(...)}.
 */
public final class DocumentSummaries {
  private DocumentSummaries() {}

  public static List<Document> summarized(List<Document> documents) {
    try (Summarizer summarizer = Summarizer.create()) {
      DocumentTransformer summaries = new SummaryEnricher(summarizer);
      return summaries.transformAll(documents);
    }
  }
}
