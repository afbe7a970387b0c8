package io.github.summarizer4j.spark;

import io.github.summarizer4j.Summarizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.jspecify.annotations.Nullable;

/** A partition's rows with a summary and an error appended. It holds one batch at a time. */
final class SummarizedRows implements Iterator<Row> {
  private final Iterator<Row> input;
  private final int textIndex;
  private final TaskSummarizer summarizer;
  private final Queue<Row> ready = new ArrayDeque<>();

  SummarizedRows(Iterator<Row> input, int textIndex, TaskSummarizer summarizer) {
    this.input = input;
    this.textIndex = textIndex;
    this.summarizer = summarizer;
  }

  @Override
  public boolean hasNext() {
    return !ready.isEmpty() || input.hasNext();
  }

  @Override
  public Row next() {
    if (ready.isEmpty()) {
      summarizeBatch();
    }
    return ready.remove();
  }

  private void summarizeBatch() {
    List<Row> rows = new ArrayList<>();
    List<@Nullable String> texts = new ArrayList<>();
    long characters = 0;
    while (rows.size() < summarizer.batchSize()
        && characters < Summarizer.MAX_CHARACTERS
        && input.hasNext()) {
      Row row = input.next();
      String text = row.getString(textIndex);
      rows.add(row);
      texts.add(text);
      characters += text == null ? 0 : text.length();
    }
    Iterator<Outcome> outcomes = summarizer.summarize(texts).iterator();
    rows.forEach(row -> ready.add(append(row, outcomes.next())));
  }

  private static Row append(Row row, Outcome outcome) {
    @Nullable Object[] values = new Object[row.size() + 2];
    for (int i = 0; i < row.size(); i++) {
      values[i] = row.get(i);
    }
    values[row.size()] = outcome.summary();
    values[row.size() + 1] = outcome.error();
    return RowFactory.create(values);
  }
}
