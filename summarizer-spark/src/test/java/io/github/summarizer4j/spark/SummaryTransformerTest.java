package io.github.summarizer4j.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.apache.commons.io.FileUtils;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class SummaryTransformerTest {
  private static final Path CHECKPOINTS =
      Path.of("../summarizer-core/src/test/resources/checkpoints");
  private static final String NO_WINUTILS = "Hadoop needs winutils.exe for local files";
  private static final CountDownLatch CALL_STARTED = new CountDownLatch(1);
  private static final CountDownLatch CALL_STOPPED = new CountDownLatch(1);

  private static SparkSession spark;
  private static Summarizer api;

  @BeforeAll
  static void start(@TempDir Path warehouse) {
    spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.sql.warehouse.dir", warehouse.toUri().toString())
            .getOrCreate();
    api = Summarizer.create();
  }

  @AfterAll
  static void stop() {
    api.close();
    spark.stop();
  }

  @Test
  void appendsTheApisSummariesAndKeepsOtherColumns() {
    Metadata unit = Metadata.fromJson("{\"unit\": \"km\"}");
    Dataset<Row> input =
        table(Stories.ALL)
            .withColumn("a.b", functions.expr("named_struct('day', date'2020-02-29', 'n', 1.50)"))
            .withColumn("distance", functions.lit(7), unit)
            .selectExpr("*", "8 AS distance");
    SummaryTransformer transformer = new SummaryTransformer();

    Dataset<Row> output = transformer.transform(input);

    assertThat(output.schema()).isEqualTo(transformer.transformSchema(input.schema()));
    assertThat(output.drop("summary", "summary_error").collectAsList())
        .isEqualTo(input.collectAsList());
    assertThat(column(output, "summary")).isEqualTo(expected(api, SummaryOptions.defaults()));
  }

  @Test
  void reportsBadRowsAndSummarizesTheirNeighbours() {
    String story = Stories.ALL.get(0);
    String tooLong = "a".repeat(Summarizer.MAX_CHARACTERS + 1);

    Dataset<Row> output =
        new SummaryTransformer().transform(table(Arrays.asList(null, story, tooLong, " ")));

    assertThat(output.drop("text").collectAsList())
        .containsExactly(
            RowFactory.create(null, "The text is null"),
            RowFactory.create(api.summarize(story).text(), null),
            RowFactory.create(
                null, "The text has 10,000,001 characters, and the limit is 10,000,000"),
            RowFactory.create("", null));
  }

  @Test
  void reportsATimeoutInItsRow() {
    Dataset<Row> output =
        new SummaryTransformer()
            .setTimeout(Duration.ofMillis(1))
            .transform(table(List.of(Stories.ALL.get(0).repeat(2_000))));

    assertThat(column(output, "summary_error"))
        .containsExactly("No summary within the timeout of 1 ms");
  }

  @Test
  void worksAsASqlFunction() {
    spark.udf().register("brief", new SummaryTransformer().setMaxWords(15).toFunction(spark));
    table(Stories.ALL).createOrReplaceTempView("news");
    SummaryOptions options = SummaryOptions.builder().maxWords(15).build();

    assertThat(column(spark.sql("SELECT brief(text).summary AS s FROM news"), "s"))
        .isEqualTo(expected(api, options));
    assertThat(column(spark.sql("SELECT brief(t).error AS e FROM VALUES (NULL) AS v(t)"), "e"))
        .containsExactly("The text is null");
    assertThatThrownBy(() -> spark.sql("SELECT brief(7)").collectAsList())
        .hasStackTraceContaining("Only a string can be summarized");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = NO_WINUTILS)
  void survivesSavingInAPipeline(@TempDir Path folder) throws IOException {
    SummaryTransformer stage =
        new SummaryTransformer()
            .setOutputCol("gist")
            .setPrecision(Precision.FP32)
            .setMaxWords(25)
            .setMinWords(5)
            .setMaxSentences(2)
            .setRatio(0.5)
            .setFocus("fares, fines and prices")
            .setBeams(2)
            .setTimeout(Duration.ofMinutes(5));
    SummaryOptions options =
        SummaryOptions.builder()
            .maxWords(25)
            .minWords(5)
            .maxSentences(2)
            .ratio(0.5)
            .focus("fares, fines and prices")
            .beams(2)
            .build();
    Dataset<Row> input = table(Stories.ALL);
    String path = folder.resolve("pipeline").toString();

    new Pipeline().setStages(new PipelineStage[] {stage}).fit(input).save(path);
    PipelineModel loaded = PipelineModel.load(path);

    assertThat(loaded.stages()[0].explainParams()).isEqualTo(stage.explainParams());
    assertThat(column(loaded.transform(input), "gist")).isEqualTo(expected(api, options));
  }

  @Test
  void copiesWithoutChangingTheOriginal() {
    SummaryTransformer original = new SummaryTransformer().setMaxWords(30).setBeams(2);

    SummaryTransformer copy = original.copy(new ParamMap().put(original.maxWords().w(10)));

    assertThat(copy.getOrDefault(copy.maxWords())).isEqualTo(10);
    assertThat(copy.getOrDefault(copy.beams())).isEqualTo(2);
    assertThat(original.getOrDefault(original.maxWords())).isEqualTo(30);
  }

  @Test
  void refusesBadSettingsBeforeAnyTask() {
    StructType schema = StructType.fromDDL("text STRING, id INT");

    assertThatIllegalArgumentException()
        .isThrownBy(() -> new SummaryTransformer().setMaxWords(0))
        .withMessageContaining("maxWords");
    assertRefused(new SummaryTransformer().setInputCol("body"), schema, "body");
    assertRefused(new SummaryTransformer().setInputCol("id"), schema, "must hold strings");
    assertRefused(new SummaryTransformer().setOutputCol("ID"), schema, "set outputCol");
    assertRefused(new SummaryTransformer().setErrorCol("summary"), schema, "set errorCol");
    assertRefused(new SummaryTransformer().setMinWords(9).setMaxWords(8), schema, "minWords");
    assertRefused(new SummaryTransformer().setRevision("v2"), schema, "Only a hubModel");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = NO_WINUTILS)
  void shipsFoldersOfOneNameWithoutConfusingThem(@TempDir Path root) throws IOException {
    Path folder = root.resolve("my model");
    Dataset<Row> output = table(Stories.ALL);
    for (String family : List.of("bart", "t5")) {
      FileUtils.copyDirectory(CHECKPOINTS.resolve(family).toFile(), folder.toFile());
      output =
          new SummaryTransformer()
              .setModelFolder(folder.toString())
              .setOutputCol(family)
              .setErrorCol(family + "_error")
              .transform(output);
      FileUtils.deleteDirectory(folder.toFile()); // So a task cannot read the driver's files.
    }

    try (Summarizer bart = Summarizer.builder().model(CHECKPOINTS.resolve("bart")).build();
        Summarizer t5 = Summarizer.builder().model(CHECKPOINTS.resolve("t5")).build()) {
      assertThat(column(output, "bart")).isEqualTo(expected(bart, SummaryOptions.defaults()));
      assertThat(column(output, "t5"))
          .isEqualTo(expected(t5, SummaryOptions.defaults()))
          .isNotEqualTo(expected(bart, SummaryOptions.defaults()));
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = NO_WINUTILS)
  void checksSentencesAsTheApiDoes() {
    Path judge = CHECKPOINTS.resolveSibling("judges/roberta");
    SummaryOptions options = SummaryOptions.builder().maxWords(20).build();
    SummaryTransformer strict =
        new SummaryTransformer()
            .setMaxWords(20)
            .setFactCheckerFolder(judge.toString())
            .setSupportThreshold(1);

    try (FactChecker checker = FactChecker.builder().model(judge).threshold(1).build();
        Summarizer checked = Summarizer.builder().factChecker(checker).build()) {
      assertThat(column(strict.transform(table(Stories.ALL)), "summary"))
          .isEqualTo(expected(checked, options))
          .isNotEqualTo(expected(api, options));
    }
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = NO_WINUTILS)
  void failsTheJobIfTheModelCannotLoad(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("config.json"), "{");
    SummaryTransformer damaged = new SummaryTransformer().setModelFolder(folder.toString());
    SummaryTransformer absent = new SummaryTransformer().setModelFolder(folder + "/absent");

    assertThatThrownBy(() -> damaged.transform(table(Stories.ALL)).collectAsList())
        .hasMessageContainingAll("Cannot load the model in " + folder, "config.json", "damaged");
    assertThatThrownBy(() -> absent.transform(table(Stories.ALL)))
        .isInstanceOf(SummarizerException.class)
        .hasMessageContaining("Cannot read the model folder " + folder + "/absent");
  }

  @Test
  void sharesOneModelAmongTasksAndJobsUntilAnotherIsLoaded() {
    List<Integer> first = modelIdentities(2);

    assertThat(first).hasSize(4).containsOnly(first.get(0));
    assertThat(modelIdentities(2)).isEqualTo(first);
    assertThat(modelIdentities(1)).doesNotContainAnyElementsOf(first);
    assertThat(modelIdentities(2)).doesNotContainAnyElementsOf(first);
  }

  @Test
  void stopsTheCallOfAKilledTask() throws InterruptedException {
    JavaFutureAction<Void> job =
        context()
            .parallelize(List.of("text"), 1)
            .foreachAsync(SummaryTransformerTest::summarizeForever);
    CALL_STARTED.await();

    job.cancel(true); // Spark sets the task's flag, and interrupts no thread.

    CALL_STOPPED.await();
    assertThat(job.isCancelled()).isTrue();
  }

  private static void summarizeForever(String text) {
    Summarizer endless =
        (ignored, options) -> {
          CALL_STARTED.countDown();
          try {
            return new CompletableFuture<Summary>().get();
          } catch (Exception e) {
            CALL_STOPPED.countDown();
            throw new SummarizerException("Interrupted", e);
          }
        };
    new TaskSummarizer(endless, new Semaphore(1), SummaryOptions.defaults(), Cores.ofThisThread())
        .summarize(List.of(text));
  }

  private static List<Integer> modelIdentities(int threads) {
    ModelOrigin bundled = new ModelOrigin(null, "main", null, null);
    ModelChoice choice = new ModelChoice(bundled, null, null, Device.CPU, Precision.AUTO);
    return context()
        .parallelize(List.of(1, 2, 3, 4), 4)
        .map(task -> System.identityHashCode(ExecutorModel.acquire(choice, threads)))
        .collect();
  }

  private static void assertRefused(SummaryTransformer stage, StructType schema, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> stage.transformSchema(schema))
        .withMessageContaining(message);
  }

  private static List<String> expected(Summarizer summarizer, SummaryOptions options) {
    return Stories.ALL.stream().map(text -> summarizer.summarize(text, options).text()).toList();
  }

  private static Dataset<Row> table(List<String> texts) {
    JavaRDD<String> partitions = context().parallelize(texts, 2);
    return spark.createDataset(partitions.rdd(), Encoders.STRING()).toDF("text");
  }

  private static List<String> column(Dataset<Row> table, String name) {
    return table.collectAsList().stream().map(row -> row.<String>getAs(name)).toList();
  }

  private static JavaSparkContext context() {
    return JavaSparkContext.fromSparkContext(spark.sparkContext());
  }
}
