package io.github.summarizer4j.springai;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.springframework.ai.document.Document;
import org.springframework.ai.document.DocumentTransformer;

/**
 * Returns copies of documents with a summary in their metadata. Pictures and other media pass
 * unchanged. Thread-safe. A batch runs on all cores, and fails as {@link Summarizer#summarizeAll}
 * does.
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
  public List<Document> apply(List<Document> documents) {
    List<String> texts =
        documents.stream().filter(Document::isText).map(Document::getText).toList();
    Iterator<Summary> summaries = summarize.apply(texts).iterator();
    return documents.stream().map(it -> it.isText() ? with(summaries.next(), it) : it).toList();
  }

  private Document with(Summary summary, Document document) {
    Map<String, Object> metadata = new HashMap<>(document.getMetadata());
    metadata.put(key, summary.text());
    Document copy = document.mutate().metadata(metadata).build();
    copy.setContentFormatter(document.getContentFormatter());
    return copy;
  }
}
