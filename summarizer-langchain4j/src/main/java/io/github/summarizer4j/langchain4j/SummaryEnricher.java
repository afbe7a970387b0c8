package io.github.summarizer4j.langchain4j;

import dev.langchain4j.data.document.Document;
import dev.langchain4j.data.document.DocumentTransformer;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/**
 * Returns copies of documents with a summary in their metadata, from where a splitter copies it to
 * every segment. Thread-safe. A batch runs on all cores, and fails as {@link
 * Summarizer#summarizeAll} does.
 */
public final class SummaryEnricher implements DocumentTransformer {
  /** The metadata key that holds the summary, unless another is named. */
  public static final String DEFAULT_KEY = "summary";

  private final Function<List<String>, List<Summary>> summarize;
  private final String key;

  /** Uses the summarizer's own options. It stays the caller's to close. */
  public SummaryEnricher(Summarizer summarizer) {
    this.summarize = summarizer::summarizeAll;
    this.key = DEFAULT_KEY;
  }

  /** Writes what the options ask for, such as a title, under a key of your choice. */
  public SummaryEnricher(Summarizer summarizer, SummaryOptions options, String key) {
    this.summarize = texts -> summarizer.summarizeAll(texts, options);
    this.key = key;
  }

  @Override
  public Document transform(Document document) {
    return transformAll(List.of(document)).get(0);
  }

  @Override
  public List<Document> transformAll(List<Document> documents) {
    Iterator<Summary> summaries =
        summarize.apply(documents.stream().map(Document::text).toList()).iterator();
    return documents.stream()
        .map(it -> Document.from(it.text(), it.metadata().copy().put(key, summaries.next().text())))
        .toList();
  }
}
