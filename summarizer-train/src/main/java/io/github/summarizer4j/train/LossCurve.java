package io.github.summarizer4j.train;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A run's losses so far, and the web page that draws them. The page holds no user's text. */
final class LossCurve {
  private static final String VECTOR = "curve";
  private static final int WIDTH = 720;
  private static final int HEIGHT = 320;
  private static final int TICKS = 4;

  private static final String PAGE =
      """
      <!DOCTYPE html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>Training loss</title>
      <style>
        body { font: 15px system-ui, sans-serif; max-width: 50rem; margin: 2rem auto; padding: 0 1rem }
        svg { font-size: 12px } line { stroke: #ddd } polyline { fill: none; stroke-width: 2 }
        .training { color: #0072b2 } .validation { color: #d55e00 }
        td, th { padding: .2rem .8rem; text-align: right }
      </style>
      <h1>Training loss</h1>
      <p>Negative log-likelihood per token by step, in <b class="training">training</b> and in
      <b class="validation">validation</b>.</p>
      <svg viewBox="-50 -15 800 365" role="img" aria-label="Loss by step">
      %s%s%s</svg>
      <table>
      <tr><th>Step<th>Validation loss<th>Perplexity<th>Accuracy
      %s</table>
      </html>
      """;

  /** A training loss has no accuracy, which is then NaN. */
  private record Point(float step, float loss, float accuracy) {
    boolean isValidation() {
      return !Float.isNaN(accuracy);
    }
  }

  private final List<Point> points = new ArrayList<>();

  void add(Progress progress) {
    float step = (float) progress.step();
    if (Double.isFinite(progress.trainingLoss())) {
      points.add(new Point(step, (float) progress.trainingLoss(), Float.NaN));
    }
    progress.validation().ifPresent(v -> points.add(new Point(step, v.loss(), v.accuracy())));
  }

  Map<String, float[]> state() {
    FloatBuffer values = FloatBuffer.allocate(3 * points.size());
    points.forEach(point -> values.put(point.step).put(point.loss).put(point.accuracy));
    return Map.of(VECTOR, values.array());
  }

  void restore(Checkpoint checkpoint) {
    FloatBuffer values = FloatBuffer.wrap(checkpoint.vector(VECTOR));
    while (values.hasRemaining()) {
      points.add(new Point(values.get(), values.get(), values.get()));
    }
  }

  String html() {
    double steps = points.stream().mapToDouble(Point::step).max().orElse(1);
    double low = Math.floor(points.stream().mapToDouble(Point::loss).min().orElse(0));
    double high = Math.floor(points.stream().mapToDouble(Point::loss).max().orElse(0)) + 1;
    Function<Point, String> place =
        point ->
            format(
                "%.1f,%.1f",
                WIDTH * point.step / steps, HEIGHT * (high - point.loss) / (high - low));
    Map<Boolean, List<Point>> kinds =
        points.stream().collect(Collectors.partitioningBy(Point::isValidation));
    List<Point> validated = kinds.getOrDefault(true, List.of());
    return format(
        PAGE,
        grid(steps, low, high),
        line("training", kinds.getOrDefault(false, List.of()).stream().map(place).toList()),
        line("validation", validated.stream().map(place).toList()),
        validated.stream().map(LossCurve::row).collect(Collectors.joining()));
  }

  private static String grid(double steps, double low, double high) {
    StringBuilder grid = new StringBuilder();
    for (int tick = 0; tick <= TICKS; tick++) {
      int y = HEIGHT * tick / TICKS;
      grid.append(format("<line x2='%d' y1='%d' y2='%d'/>", WIDTH, y, y))
          .append(label(-25, y + 4, format("%.2f", high - (high - low) * tick / TICKS)))
          .append(label(WIDTH * tick / TICKS, HEIGHT + 20, format("%,.0f", steps * tick / TICKS)));
    }
    return grid.toString();
  }

  private static String label(int x, int y, String text) {
    return format("<text x='%d' y='%d' text-anchor='middle'>%s</text>%n", x, y, text);
  }

  /** Dots as well, because a single point makes no line. */
  private static String line(String kind, List<String> places) {
    return format(
        "<g class='%s' stroke='currentColor' fill='currentColor'><polyline points='%s'/>%s</g>%n",
        kind,
        String.join(" ", places),
        places.stream()
            .map(place -> "<circle r='2' transform='translate(" + place + ")'/>")
            .collect(Collectors.joining()));
  }

  private static String row(Point point) {
    return format(
        "<tr><td>%,.0f<td>%.3f<td>%.1f<td>%.1f%%%n",
        point.step, point.loss, Math.exp(point.loss), 100 * point.accuracy);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  private static String format(String template, Object... values) {
    return String.format(Locale.ROOT, template, values);
  }
}
