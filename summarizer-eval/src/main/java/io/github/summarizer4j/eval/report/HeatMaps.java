package io.github.summarizer4j.eval.report;

import io.github.summarizer4j.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Draws a trace as SVG, after section 5.4.1 of Siragusa's thesis (see docs/reproduction.md): a row
 * for each token written, and panels for β, the sentence scores and the word attention. Darker is
 * higher.
 */
record HeatMaps(Markup page, Trace trace, String source) {
  private static final int CELL = 12;
  private static final int LABEL_WIDTH = 96;
  private static final int BETA_WIDTH = 48;
  private static final int GAP = 16;
  private static final int TOP = 96;
  private static final int LONGEST_LABEL = 13;
  private static final int NARROWEST_PANEL = 168;

  /** Fainter cells cannot be seen, and would be most of the file. */
  private static final float FAINTEST = 0.02f;

  private static final int MOST_COLUMNS = 100;

  private record Column(int index, String label, String text) {}

  void add() {
    List<Column> sentences =
        strongest(trace.sourceSentences().size(), Trace.Step::sentenceScores, 0).stream()
            .map(
                i ->
                    new Column(i, "sentence " + (i + 1), trace.sourceSentences().get(i).in(source)))
            .toList();
    List<Column> words =
        strongest(trace.sourceTokens().size(), Trace.Step::attention, 0.1f).stream()
            .map(
                i ->
                    new Column(
                        i,
                        trace.sourceTokens().get(i).in(source),
                        trace.sourceTokens().get(i).in(source)))
            .toList();
    int sentencesLeft = LABEL_WIDTH + BETA_WIDTH + GAP;
    int wordsLeft = sentencesLeft + width(sentences) + GAP;
    page.add(
        "<p class=\"note\">A row for each token written; darker is higher. β is the vocabulary's share of"
            + " the probability, the rest being copied. Shown are the %d most attended of %d source tokens.</p>",
        words.size(), trace.sourceTokens().size());
    page.add(
        "<div class=\"scroll\"><svg role=\"img\" aria-label=\"Attention heat maps\" width=\"%d\" height=\"%d\">",
        wordsLeft + width(words) + GAP, y(trace.steps().size()));
    addTokensAndBeta();
    addPanel("Sentence scores", sentencesLeft, sentences, Trace.Step::sentenceScores);
    addPanel("Word attention", wordsLeft, words, Trace.Step::attention);
    page.add("</svg></div>");
  }

  /** Returns the columns with the highest peaks, in the source's order. */
  private List<Integer> strongest(
      int count, Function<Trace.Step, List<Float>> weights, float leastPeak) {
    float[] peaks = new float[count];
    for (Trace.Step step : trace.steps()) {
      List<Float> row = weights.apply(step);
      for (int i = 0; i < Math.min(count, row.size()); i++) {
        peaks[i] = Math.max(peaks[i], row.get(i));
      }
    }
    return IntStream.range(0, count)
        .filter(i -> peaks[i] >= leastPeak)
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -peaks[i]))
        .limit(MOST_COLUMNS)
        .sorted()
        .toList();
  }

  private void addTokensAndBeta() {
    addFrame("β", LABEL_WIDTH, BETA_WIDTH);
    for (int row = 0; row < trace.steps().size(); row++) {
      Trace.Step step = trace.steps().get(row);
      page.add(
          "<text class=\"end\" x=\"%d\" y=\"%d\">%s</text>",
          LABEL_WIDTH - 4, y(row) + CELL - 2, shortened(step.token()));
      page.add(
          "<rect class=\"beta\" x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"%d\"><title>%.2f</title></rect>",
          LABEL_WIDTH, y(row) + 1, BETA_WIDTH * step.beta(), CELL - 2, step.beta());
    }
  }

  private void addPanel(
      String title, int left, List<Column> columns, Function<Trace.Step, List<Float>> weights) {
    if (columns.isEmpty()) {
      return;
    }
    // Scores that a softmax shares among many sentences would all be too faint on a scale to 1.
    double peak =
        columns.stream().flatMapToDouble(c -> DoubleStream.of(values(c, weights))).max().orElse(0);
    addFrame(String.format(Locale.ROOT, "%s, 0 to %.2f", title, peak), left, columns.size() * CELL);
    for (int i = 0; i < columns.size(); i++) {
      Column column = columns.get(i);
      int x = left + i * CELL;
      page.add(
          "<text transform=\"translate(%d %d)rotate(-90)\">%s<title>%s</title></text>",
          x + CELL - 2, TOP - 4, shortened(column.label), column.text);
      double[] values = values(column, weights);
      for (int row = 0; row < values.length; row++) {
        if (values[row] > FAINTEST * peak) {
          page.add(
              "<path class=\"heat\" d=\"M%d %dh%3$dv%3$dh-%3$dz\" opacity=\"%4$.2f\"/>",
              x, y(row), CELL, values[row] / peak);
        }
      }
    }
  }

  /** Returns a column's weight at each step. */
  private double[] values(Column column, Function<Trace.Step, List<Float>> weights) {
    return trace.steps().stream()
        .map(weights)
        .mapToDouble(row -> column.index < row.size() ? row.get(column.index) : 0)
        .toArray();
  }

  private void addFrame(String title, int left, int width) {
    page.add("<text x=\"%d\" y=\"11\" style=\"font-weight:600\">%s</text>", left, title);
    page.add(
        "<rect class=\"panel\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>",
        left, TOP, width, trace.steps().size() * CELL);
  }

  private static int width(List<Column> columns) {
    return columns.isEmpty() ? 0 : Math.max(NARROWEST_PANEL, columns.size() * CELL);
  }

  private static int y(int row) {
    return TOP + row * CELL;
  }

  private static String shortened(String label) {
    return label.length() <= LONGEST_LABEL ? label : label.substring(0, LONGEST_LABEL - 1) + "…";
  }
}
