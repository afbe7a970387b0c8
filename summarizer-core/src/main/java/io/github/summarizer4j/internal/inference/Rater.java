package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.internal.document.RatedText;
import io.github.summarizer4j.internal.document.Rating;
import io.github.summarizer4j.internal.document.SentenceRater;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.document.WordMeanings;
import io.github.summarizer4j.internal.models.rater.Lexicon;
import io.github.summarizer4j.internal.models.rater.RaterNetwork;
import io.github.summarizer4j.internal.models.rater.TextStatistics;
import io.github.summarizer4j.internal.models.rater.Window;
import io.github.summarizer4j.internal.onnx.Bindings;
import io.github.summarizer4j.internal.onnx.Graph;
import io.github.summarizer4j.internal.onnx.OnnxBackend;
import io.github.summarizer4j.internal.onnx.Processor;
import io.github.summarizer4j.internal.onnx.Session;
import io.github.summarizer4j.internal.onnx.Workspace;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.Safetensors;
import io.github.summarizer4j.internal.weights.Weights;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Runs {@link RaterNetwork} on ONNX Runtime, on the CPU, where it is too small for a GPU. */
public final class Rater implements SentenceRater {
  public static final String WEIGHTS = "rater.safetensors";

  private static final String SENTENCES = "sentence_chances";
  private static final String WORDS = "word_chances";

  /** So many sentences from the opening tell whether a text is news. */
  private static final int OPENING = 12;

  /** The marked texts' say in the point of a text that is not news. */
  private static final float MARKED_SHARE = 0.5f;

  /** Past this length a text is ever less like them, and their say falls. */
  private static final float MARKED_WORDS = 250;

  private final Lexicon lexicon;
  private final Session session;
  private final Deque<Workspace> idle = new ConcurrentLinkedDeque<>();

  public Rater(ModelFiles files) {
    Weights weights = weights(files);
    lexicon = Lexicon.read(files, weights);
    Graph graph = new Graph();
    RaterNetwork.Logits logits = new RaterNetwork(new OnnxBackend(graph, weights)).apply(graph);
    graph.output(SENTENCES, logits.sentences().sigmoid());
    graph.output(WORDS, logits.words().sigmoid());
    session = Processor.cpu().loadSmall(graph);
  }

  public static Weights weights(ModelFiles files) {
    return new Weights(Safetensors.read(files, WEIGHTS), files.toString());
  }

  @Override
  public RatedText rate(List<SourceSentence> text, int summaryWords, Runnable checkpoint) {
    TextStatistics statistics = new TextStatistics(text, checkpoint);
    Rating[] ratings = new Rating[text.size()];
    Arrays.fill(ratings, Rating.NONE);
    float[] news = new float[text.size()];
    Workspace workspace = Objects.requireNonNullElseGet(idle.pollFirst(), Workspace::new);
    try {
      for (Window window : Window.worthReading(statistics, summaryWords)) {
        checkpoint.run();
        Bindings bindings = new Bindings(workspace);
        Window.feed(List.of(window), new int[] {summaryWords}, lexicon, bindings);
        try (Session.Outputs outputs = session.run(bindings.inputs(), Map.of())) {
          read(window, outputs, ratings, news);
        }
      }
    } finally {
      workspace.release();
      idle.addFirst(workspace);
    }
    double votes = 0;
    for (int i = 0; i < Math.min(OPENING, news.length); i++) {
      votes += news[i] - 0.5;
    }
    return new RatedText(text, List.of(ratings), statistics.englishSentences(), votes > 0);
  }

  private static void read(Window window, Session.Outputs outputs, Rating[] ratings, float[] news) {
    FloatBuffer sentences = outputs.get(SENTENCES).getFloatBuffer();
    FloatBuffer words = outputs.get(WORDS).getFloatBuffer();
    float[] row = new float[RaterNetwork.SENTENCE_COLUMNS];
    for (int place : window.places()) {
      int[] stems = window.text().stems(place);
      float[][] columns = new float[RaterNetwork.WORD_COLUMNS][stems.length];
      for (int at = 0; at < stems.length; at++) {
        for (float[] column : columns) {
          column[at] = words.get();
        }
      }
      sentences.get(row);
      news[place] = row[RaterNetwork.NEWS];
      float marked =
          MARKED_SHARE * (1 - news[place]) * Math.min(1, MARKED_WORDS / window.text().words());
      ratings[place] =
          new Rating(
              blended(row, RaterNetwork.POINT, marked),
              blended(row, RaterNetwork.ACTION, MARKED_SHARE * (1 - news[place])),
              blended(row, RaterNetwork.CAVEAT, MARKED_SHARE),
              stems,
              columns[RaterNetwork.ONCE],
              columns[RaterNetwork.AGAIN],
              columns[RaterNetwork.PAIR]);
    }
  }

  private static float blended(float[] row, int column, float linearShare) {
    return (1 - linearShare) * row[column] + linearShare * row[RaterNetwork.LINEAR + column];
  }

  @Override
  public WordMeanings meanings() {
    return lexicon;
  }

  @Override
  public void close() {
    session.close();
  }
}
