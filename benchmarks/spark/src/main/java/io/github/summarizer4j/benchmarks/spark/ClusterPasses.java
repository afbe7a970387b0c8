package io.github.summarizer4j.benchmarks.spark;

import io.github.summarizer4j.spark.SummaryTransformer;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.ExecutorLostFailure;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;

/**
 * Repeats the passes that {@link ApiPasses} saved in a file on two executor processes, and then the
 * last of them with one executor killed halfway. Fails unless every summary is the same.
 */
public final class ClusterPasses {
  static final int EXECUTORS = 2;

  /** About 500 KB of articles in a task. */
  private static final int ROWS_PER_PARTITION = 125;

  private static final long PATIENCE_MILLIS = 300_000;

  private ClusterPasses() {}

  public static void main(String[] arguments)
      throws IOException, ClassNotFoundException, TimeoutException {
    Pass[] api;
    try (ObjectInputStream in =
        new ObjectInputStream(Files.newInputStream(Path.of(arguments[0])))) {
      api = (Pass[]) in.readObject();
    }
    SparkSession spark =
        SparkSession.builder()
            // These three make the session wait for both executors.
            .config("spark.cores.max", EXECUTORS)
            .config("spark.scheduler.minRegisteredResourcesRatio", 1.0)
            .config("spark.scheduler.maxRegisteredResourcesWaitingTime", PATIENCE_MILLIS + "ms")
            .getOrCreate();
    try {
      System.out.printf(
          "Spark %s, %d executors; rates in articles a second%n",
          spark.version(), executors().size());
      System.out.printf(
          "%-16s %8s %8s %6s  %s%n", "pass", "API", "Spark", "ratio", "same summaries");
      boolean same = true;
      double seconds = 0;
      for (int i = 0; i < api.length; i++) {
        Pass pass = Pass.time(api[i].articles(), articles -> summarize(spark, articles));
        same &= report(i < api.length - 1 ? "warm-up " + (i + 1) : "measured", api[i], pass);
        seconds = pass.seconds();
      }
      same &= survivesAKill(spark, api[api.length - 1], seconds / 2);
      if (!same) {
        throw new IllegalStateException("The summaries differ, or the kill hit no task");
      }
    } finally {
      spark.stop();
    }
  }

  private static boolean survivesAKill(SparkSession spark, Pass api, double afterSeconds)
      throws TimeoutException {
    AtomicInteger lostTasks = new AtomicInteger();
    spark
        .sparkContext()
        .addSparkListener(
            new SparkListener() {
              @Override
              public void onTaskEnd(SparkListenerTaskEnd task) {
                if (task.reason() instanceof ExecutorLostFailure) {
                  lostTasks.incrementAndGet();
                }
              }
            });
    ProcessHandle victim = executors().get(0);
    CompletableFuture.delayedExecutor((long) (afterSeconds * 1000), TimeUnit.MILLISECONDS)
        .execute(victim::destroyForcibly);
    Pass pass = Pass.time(api.articles(), articles -> summarize(spark, articles));
    spark.sparkContext().listenerBus().waitUntilEmpty(PATIENCE_MILLIS);
    boolean same = report("executor killed", api, pass);
    System.out.println("Tasks lost with the executor and run again: " + lostTasks);
    return same && lostTasks.get() > 0;
  }

  /** In a local cluster they are children of the driver, so no other process can be hit. */
  private static List<ProcessHandle> executors() {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().command().orElse("").endsWith("java"))
        .toList();
  }

  private static List<String> summarize(SparkSession spark, List<String> articles) {
    int partitions = EXECUTORS * Math.max(2, articles.size() / ROWS_PER_PARTITION / EXECUTORS);
    Dataset<String> input =
        spark.createDataset(
            JavaSparkContext.fromSparkContext(spark.sparkContext())
                .parallelize(articles, partitions)
                .rdd(),
            Encoders.STRING());
    return new SummaryTransformer()
        .transform(input.toDF("text"))
        .select("summary")
        .as(Encoders.STRING())
        .collectAsList();
  }

  private static boolean report(String name, Pass api, Pass cluster) {
    long same = cluster.sameAs(api);
    System.out.printf(
        Locale.ROOT,
        "%-16s %8.1f %8.1f %5.0f%%  %d of %d%n",
        name,
        api.rate(),
        cluster.rate(),
        100 * cluster.rate() / api.rate(),
        same,
        api.articles().size());
    return same == api.articles().size();
  }
}
