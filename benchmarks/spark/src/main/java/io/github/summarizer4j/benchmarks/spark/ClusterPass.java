package io.github.summarizer4j.benchmarks.spark;

import io.github.summarizer4j.spark.SummaryTransformer;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.apache.spark.ExecutorLostFailure;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;

/**
 * Repeats on two cores of Spark the pass that {@link ApiPass} saved, with the model's loading: FILE
 * [HUB_ID]. With the system property {@code kill}, one executor process is killed during it. Fails
 * unless every summary is the same.
 */
public final class ClusterPass {
  static final int CORES = 2;

  /** About 500 KB of articles in a task. */
  private static final int ROWS_PER_PARTITION = 125;

  private static final long PATIENCE_MILLIS = 300_000;

  private ClusterPass() {}

  public static void main(String[] arguments) throws IOException, ClassNotFoundException {
    Pass api;
    try (ObjectInputStream in =
        new ObjectInputStream(Files.newInputStream(Path.of(arguments[0])))) {
      api = (Pass) in.readObject();
    }
    SparkSession spark =
        SparkSession.builder()
            // These three make the session wait for both executors.
            .config("spark.cores.max", CORES)
            .config("spark.scheduler.minRegisteredResourcesRatio", 1.0)
            .config("spark.scheduler.maxRegisteredResourcesWaitingTime", PATIENCE_MILLIS + "ms")
            .getOrCreate();
    try {
      SummaryTransformer transformer = new SummaryTransformer();
      if (arguments.length > 1) {
        transformer.setHubModel(arguments[1]);
      }
      if (Boolean.getBoolean("kill")) {
        killAnExecutorAfterTheFirstTask(spark);
      }
      Pass pass = Pass.time(api.articles(), articles -> summarize(spark, transformer, articles));
      long same = pass.sameAs(api);
      System.out.printf(
          Locale.ROOT,
          "API %.2f documents/s in %.0f s; Spark %s on %s %.2f, or %.0f%%; %d of %d the same%n",
          api.rate(),
          api.seconds(),
          spark.version(),
          spark.sparkContext().master(),
          pass.rate(),
          100 * pass.rate() / api.rate(),
          same,
          api.articles().size());
      if (same < api.articles().size()) {
        throw new IllegalStateException("The summaries differ");
      }
    } finally {
      spark.stop();
    }
  }

  private static void killAnExecutorAfterTheFirstTask(SparkSession spark) {
    ProcessHandle victim = executors().get(0);
    spark
        .sparkContext()
        .addSparkListener(
            new SparkListener() {
              @Override
              public void onTaskEnd(SparkListenerTaskEnd task) {
                victim.destroyForcibly();
                if (task.reason() instanceof ExecutorLostFailure) {
                  System.out.println("A task was lost with its executor, and runs again");
                }
              }
            });
  }

  /** In a local cluster they are children of the driver, so no other process can be hit. */
  private static List<ProcessHandle> executors() {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().command().orElse("").endsWith("java"))
        .toList();
  }

  private static List<String> summarize(
      SparkSession spark, SummaryTransformer transformer, List<String> articles) {
    int partitions = CORES * Math.max(1, articles.size() / ROWS_PER_PARTITION / CORES);
    Dataset<String> input =
        spark.createDataset(
            JavaSparkContext.fromSparkContext(spark.sparkContext())
                .parallelize(articles, partitions)
                .rdd(),
            Encoders.STRING());
    return transformer
        .transform(input.toDF("text"))
        .select("summary")
        .as(Encoders.STRING())
        .collectAsList();
  }
}
