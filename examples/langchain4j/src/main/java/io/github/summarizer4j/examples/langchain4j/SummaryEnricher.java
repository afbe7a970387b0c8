package io.github.summarizer4j.examples.langchain4j;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.DocumentTransformer;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Adds a summary to each document's metadata, from where a splitter copies it to every segment.
 * Pass it to {@code EmbeddingStoreIngestor.builder().documentTransformer(...)}.
 */
public record SummaryEnricher(Summarizer summarizer) implements DocumentTransformer {
  @Override
  public Document transform(Document document) {
    return withSummary(document, summarizer.summarize(document.text()));
  }

  /** Works on all cores. */
  @Override
  public List<Document> transformAll(List<Document> documents) {
    List<Summary> summaries =
        summarizer.summarizeAll(documents.stream().map(Document::text).toList());
    return IntStream.range(0, documents.size())
        .mapToObj(i -> withSummary(documents.get(i), summaries.get(i)))
        .toList();
  }

  private static Document withSummary(Document document, Summary summary) {
    return Document.from(
        document.text(), document.metadata().copy().put("summary", summary.text()));
  }
}
