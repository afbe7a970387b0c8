package io.github.summarizer4j.eval.report;

import io.github.summarizer4j.eval.Estimate;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Metric;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Draws shares as SVG: a group for each metric, a bar for each system, a whisker for its interval.
 */
record BarChart(Markup page, List<Evaluation> systems) {
  /** Okabe and Ito's, which color-blind readers can tell apart. */
  private static final List<String> COLORS =
      List.of(
          "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#777777");

  private static final int WIDTH = 520;
  private static final int LEFT = 32;
  private static final int BASE = 180;
  private static final int PLOT_HEIGHT = 170;
  private static final int TICKS = 4;

  void addLegend() {
    page.add("<p class=\"legend\">");
    for (int i = 0; i < systems.size(); i++) {
      page.add(
          "<span><i class=\"swatch\" style=\"background:%s\"></i>%s</span>",
          color(i), systems.get(i).name());
    }
    page.add("</p>");
  }

  /** Adds nothing if none of the metrics was measured. */
  void add(String title, String unit, List<Metric> metrics, List<String> labels) {
    double[] highs =
        systems.stream()
            .flatMapToDouble(
                s -> metrics.stream().filter(s::has).mapToDouble(m -> s.estimate(m).high()))
            .toArray();
    if (highs.length == 0) {
      return;
    }
    double highest = DoubleStream.of(highs).max().orElseThrow();
    double top =
        DoubleStream.of(0.04, 0.08, 0.2, 0.4, 0.6, 0.8).filter(t -> t >= highest).min().orElse(1);
    page.add("<figure><figcaption>%s <span>%s</span></figcaption>", title, unit);
    page.add(
        "<svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"%s, %s\">",
        WIDTH, BASE + 22, title, unit);
    for (int tick = 0; tick <= TICKS; tick++) {
      double y = y((double) tick / TICKS);
      page.add("<path class=\"grid\" d=\"M%d %.1fH%d\"/>", LEFT, y, WIDTH);
      page.add(
          "<text class=\"end\" x=\"%d\" y=\"%.1f\">%.0f</text>",
          LEFT - 6, y + 4, 100 * top * tick / TICKS);
    }
    double groupWidth = (double) (WIDTH - LEFT) / metrics.size();
    for (int i = 0; i < metrics.size(); i++) {
      double middle = LEFT + (i + 0.5) * groupWidth;
      addGroup(metrics.get(i), middle, Math.min(36, 0.8 * groupWidth / systems.size()), top);
      page.add(
          "<text class=\"middle\" x=\"%.1f\" y=\"%d\">%s</text>", middle, BASE + 16, labels.get(i));
    }
    page.add("</svg></figure>\n");
  }

  private void addGroup(Metric metric, double middle, double barWidth, double top) {
    for (int i = 0; i < systems.size(); i++) {
      if (!systems.get(i).has(metric)) {
        continue;
      }
      Estimate estimate = systems.get(i).estimate(metric);
      double x = middle + (i - systems.size() / 2.0) * barWidth;
      double height = Math.max(1, PLOT_HEIGHT * estimate.value() / top); // A zero stays visible.
      page.add(
          "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" fill=\"%s\"><title>%s: %s</title></rect>",
          x,
          BASE - height,
          0.92 * barWidth,
          height,
          color(i),
          systems.get(i).name(),
          metric.format(estimate.value()));
      page.add(
          "<path class=\"whisker\" d=\"M%.1f %.1fV%.1f\"/>",
          x + 0.46 * barWidth, y(estimate.low() / top), y(estimate.high() / top));
    }
  }

  private static double y(double shareOfTop) {
    return BASE - PLOT_HEIGHT * shareOfTop;
  }

  private static String color(int system) {
    return COLORS.get(system % COLORS.size());
  }
}
