package io.github.summarizer4j.benchmarks;

import com.google.gson.JsonParser;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;

/**
 * The balanced accuracy of the check command: the mean of its accuracy on true summaries and on
 * false ones.
 *
 * <p>Arguments: a dataset with the column {@code consistent}, and what {@code check} wrote for it.
 */
public final class CheckAccuracy {
  private CheckAccuracy() {}

  public static void main(String[] arguments) throws IOException {
    // By label: first the false summaries, then the true ones.
    double[] rows = new double[2];
    double[] right = new double[2];
    try (Stream<Example> labelled =
        Datasets.reader().referenceColumn("consistent").read(Path.of(arguments[0]))) {
      Iterator<Example> labels = labelled.iterator();
      for (String line : Files.readAllLines(Path.of(arguments[1]))) {
        boolean consistent = labels.next().summary().matches("true|1");
        boolean supported =
            JsonParser.parseString(line).getAsJsonObject().get("supported").getAsBoolean();
        rows[consistent ? 1 : 0]++;
        right[consistent ? 1 : 0] += supported == consistent ? 1 : 0;
      }
    }
    double caught = 100 * right[0] / rows[0];
    double passed = 100 * right[1] / rows[1];
    System.out.printf(
        "balanced accuracy %.1f: caught %.1f%% of %.0f false, passed %.1f%% of %.0f true%n",
        (caught + passed) / 2, caught, rows[0], passed, rows[1]);
  }
}
