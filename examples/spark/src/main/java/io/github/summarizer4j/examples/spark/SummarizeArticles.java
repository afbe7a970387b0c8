package io.github.summarizer4j.examples.spark;

import io.github.summarizer4j.spark.SummaryTransformer;
import java.time.Duration;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Summarizes JSON Lines with the fields id and article: INPUT OUTPUT_FOLDER [MODEL_FOLDER]. */
public final class SummarizeArticles {
  private SummarizeArticles() {}

  public static void main(String[] arguments) {
    SparkSession spark = SparkSession.builder().appName("Summarize articles").getOrCreate();
    try {
      Dataset<Row> articles = spark.read().json(arguments[0]);

      SummaryTransformer summarizer =
          new SummaryTransformer()
              .setInputCol("article")
              .setMaxWords(40)
              .setTimeout(Duration.ofMinutes(1));
      if (arguments.length > 2) {
        summarizer.setModelFolder(arguments[2]);
      }
      Dataset<Row> summarized = summarizer.transform(articles); // Adds summary and summary_error.
      summarized.write().json(arguments[1]);

      articles.createOrReplaceTempView("articles");
      spark.udf().register("summarize", summarizer.toFunction(spark));
      spark.sql("SELECT id, summarize(article).summary FROM articles LIMIT 3").show(false);
    } finally {
      spark.stop();
    }
  }
}
