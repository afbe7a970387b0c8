package io.github.summarizer4j.train.internal.rater;

import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.models.rater.Window;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The windows of one kind of text, in order of length, so that a batch needs little padding. */
public final class RaterCorpus {
  private static final int COPIES_OF_MARKED_TEXTS = 40;

  /**
   * Where a corpus is, and how it is used.
   *
   * @param file a dataset, or marked texts if it ends in ".txt"
   * @param rows how many to read, or 0 for all
   * @param share its weight among the corpora
   * @param cut whether its texts were cut short, unlike those that users bring
   */
  public record Source(String file, int rows, double share, boolean news, boolean cut) {
    /** Whether it is one of the project's own texts, and not a public corpus. */
    public boolean isOurs() {
      return file.startsWith("texts/");
    }

    boolean isMarked() {
      return file.endsWith(".txt");
    }
  }

  record Item(Window window, LabelledText labels, int words) {}

  private final List<Item> items = new ArrayList<>();

  public RaterCorpus(Source source, Path file, Random random) throws IOException {
    if (source.isMarked()) {
      List<MarkedText> texts =
          MarkedText.split(Files.readString(file)).stream().map(MarkedText::new).toList();
      List<SourceSentence> padding = texts.stream().flatMap(MarkedText::padding).toList();
      for (MarkedText text : texts) {
        add(text.whole(source.news()));
        for (int copy = 1; copy < COPIES_OF_MARKED_TEXTS; copy++) {
          add(text.varied(source.news(), padding, random));
        }
      }
    } else {
      try (Stream<Example> rows = Datasets.reader().read(file)) {
        addAll(
            source,
            rows.limit(source.rows() > 0 ? source.rows() : Long.MAX_VALUE).toList(),
            random);
      }
    }
    items.sort(Comparator.comparingInt(Item::words));
  }

  private void addAll(Source source, List<Example> rows, Random random) {
    for (Example row : rows) {
      StringBuilder document = new StringBuilder(row.document());
      // The ends of other rows restore the lengths, lest the rater learn that news is never long.
      while (source.cut() && random.nextInt(5) < 2) {
        String other = rows.get(random.nextInt(rows.size())).document();
        document.append('\n').append(other.substring(other.indexOf('.', other.length() / 2) + 1));
      }
      List<SourceSentence> sentences = LabelledText.read(document.toString());
      if (!sentences.isEmpty() && !row.summary().isBlank()) {
        add(SummarizedText.label(sentences, row.summary(), source.news()));
      }
    }
  }

  private void add(LabelledText labels) {
    int[] places = IntStream.range(0, labels.points().length).toArray();
    Window.over(labels.text(), places).forEach(it -> items.add(new Item(it, labels, it.words())));
  }

  /** Neighbours in length, with about so many words together. */
  List<Item> batch(int words, Random random) {
    int middle = random.nextInt(items.size());
    int count = Math.max(1, words / Math.max(50, items.get(middle).words()));
    int reach = Math.max(count, items.size() / 10);
    int from = Math.max(0, middle - reach);
    int to = Math.min(items.size(), middle + reach);
    return random.ints(count, from, to).mapToObj(items::get).toList();
  }

  public int windows() {
    return items.size();
  }
}
