package io.github.summarizer4j.benchmarks.spark;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerBuilder;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Times loading a model and {@code summarizeAll} on two threads, in a JVM without Spark, and saves
 * the pass for {@link ClusterPass}: DATASET ROWS OUTPUT [HUB_ID].
 */
public final class ApiPass {
  private ApiPass() {}

  public static void main(String[] arguments) throws IOException {
    SummarizerBuilder builder = Summarizer.builder().threads(ClusterPass.CORES);
    if (arguments.length > 3) {
      builder.model(arguments[3]);
    }
    Pass pass;
    try (Stream<Example> examples = Datasets.read(Path.of(arguments[0]))) {
      pass =
          Pass.time(
              examples.limit(Long.parseLong(arguments[1])).map(Example::document).toList(),
              texts -> {
                try (Summarizer summarizer = builder.build()) {
                  return summarizer.summarizeAll(texts).stream().map(Summary::text).toList();
                }
              });
    }
    try (ObjectOutputStream out =
        new ObjectOutputStream(Files.newOutputStream(Path.of(arguments[2])))) {
      out.writeObject(pass);
    }
  }
}
