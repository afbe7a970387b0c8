package io.github.summarizer4j.spark;

import static java.util.Objects.requireNonNull;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.FactCheckerBuilder;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Style;
import io.github.summarizer4j.SummarizerBuilder;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.SummaryOptions;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import org.apache.spark.api.java.function.MapPartitionsFunction;
import org.apache.spark.ml.param.Param;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.util.DefaultParamsReader;
import org.apache.spark.ml.util.DefaultParamsWritable;
import org.apache.spark.ml.util.Identifiable;
import org.apache.spark.ml.util.MLReader;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.expressions.UserDefinedFunction;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;

/**
 * Appends two string columns to a dataset: each text's summary, and the reason why there is none.
 * In every row, exactly one of them is null.
 *
 * <p>A text that is null, too long or past its timeout fails only its row. A model that cannot load
 * fails the job. An unset option takes the model's own value, as in {@link SummaryOptions}.
 */
public final class SummaryTransformer extends SummaryParams implements DefaultParamsWritable {
  private static final long serialVersionUID = 1L;

  /** Summarizes the column {@code text} with the bundled model. */
  public SummaryTransformer() {
    this(Identifiable.randomUID("summarizer"));
  }

  /** Spark copies and loads a stage through this constructor. */
  public SummaryTransformer(String uid) {
    super(uid);
  }

  /** Spark loads a saved pipeline's stage through this method. */
  public static MLReader<SummaryTransformer> read() {
    return new DefaultParamsReader<>();
  }

  /** Reads what {@link #save} wrote. */
  public static SummaryTransformer load(String path) {
    return read().load(path);
  }

  /** Saves the parameters. Of a model folder, that is its path and not its files. */
  @Override
  public void save(String path) throws IOException {
    write().save(path);
  }

  /**
   * {@inheritDoc}
   *
   * @throws SummarizerException if the driver cannot read the model folder
   */
  @Override
  public Dataset<Row> transform(Dataset<?> dataset) {
    StructType schema = transformSchema(dataset.schema());
    int textIndex = schema.fieldIndex(getOrDefault(inputCol));
    ModelChoice model = modelChoice(dataset.sparkSession());
    OptionValues options = options();
    MapPartitionsFunction<Row, Row> summarize =
        rows ->
            rows.hasNext()
                ? new SummarizedRows(rows, textIndex, TaskSummarizer.ofThisThread(model, options))
                : rows;
    return restoreMetadata(dataset.toDF().mapPartitions(summarize, Encoders.row(schema)), schema);
  }

  /**
   * Returns a function with this stage's present model and options, which maps a string to a {@code
   * struct<summary: string, error: string>}. Register it to call it from SQL.
   *
   * @throws SummarizerException if the driver cannot read the model folder
   */
  public UserDefinedFunction toFunction(SparkSession spark) {
    checkSettings();
    return functions
        .udf(new SummaryFunction(modelChoice(spark), options()), SummaryFunction.RESULT)
        .asNondeterministic(); // Otherwise a filter on the result summarizes each text again.
  }

  @Override
  public StructType transformSchema(StructType schema) {
    checkSettings();
    String input = getOrDefault(inputCol);
    DataType type = schema.apply(input).dataType();
    if (!(type instanceof StringType)) {
      throw new IllegalArgumentException(
          "The column " + input + " must hold strings, but is of type " + type.simpleString());
    }
    return append(append(schema, outputCol), errorCol);
  }

  @Override
  public SummaryTransformer copy(ParamMap extra) {
    return defaultCopy(extra);
  }

  /** The default is {@code text}. */
  public SummaryTransformer setInputCol(String name) {
    return with(inputCol, name);
  }

  /** The default is {@code summary}. */
  public SummaryTransformer setOutputCol(String name) {
    return with(outputCol, name);
  }

  /** The default is {@code summary_error}. */
  public SummaryTransformer setErrorCol(String name) {
    return with(errorCol, name);
  }

  /**
   * Uses a model of the Hugging Face hub, or a short name such as {@code @chat}, which each
   * executor's machine downloads.
   */
  public SummaryTransformer setHubModel(String hubId) {
    clear(modelFolder);
    return with(hubModel, hubId);
  }

  /** Pins a hub model to a branch, tag or commit. The default is {@code main}. */
  public SummaryTransformer setRevision(String name) {
    return with(revision, name);
  }

  /**
   * Uses a model folder, which the driver reads and ships to the executors. As elsewhere in Spark,
   * a path without a scheme is on Hadoop's default file system.
   */
  public SummaryTransformer setModelFolder(String path) {
    clear(hubModel);
    clear(revision);
    return with(modelFolder, path);
  }

  /**
   * Checks each sentence, as {@link SummarizerBuilder#factChecker} does, with a hub model such as
   * {@link FactChecker#DEFAULT_MODEL}. Each executor's machine downloads it.
   */
  public SummaryTransformer setFactChecker(String hubId) {
    clear(factCheckerFolder);
    return with(factChecker, hubId);
  }

  /** The same with a model in a folder, which is shipped as {@link #setModelFolder} says. */
  public SummaryTransformer setFactCheckerFolder(String path) {
    clear(factChecker);
    return with(factCheckerFolder, path);
  }

  /** See {@link FactCheckerBuilder#threshold}. */
  public SummaryTransformer setSupportThreshold(double support) {
    return with(supportThreshold, support);
  }

  /** The default is {@link Device#AUTO}. */
  public SummaryTransformer setDevice(Device value) {
    return with(device, value.name());
  }

  /** The default is {@link Precision#AUTO}. */
  public SummaryTransformer setPrecision(Precision value) {
    return with(precision, value.name());
  }

  /** See {@link SummaryOptions.Builder#maxWords}. */
  public SummaryTransformer setMaxWords(int words) {
    return with(maxWords, words);
  }

  /** See {@link SummaryOptions.Builder#minWords}. */
  public SummaryTransformer setMinWords(int words) {
    return with(minWords, words);
  }

  /** See {@link SummaryOptions.Builder#maxSentences}. */
  public SummaryTransformer setMaxSentences(int sentences) {
    return with(maxSentences, sentences);
  }

  /** See {@link SummaryOptions.Builder#ratio}. */
  public SummaryTransformer setRatio(double share) {
    return with(ratio, share);
  }

  /** See {@link SummaryOptions.Builder#focus}. */
  public SummaryTransformer setFocus(String phrase) {
    return with(focus, phrase);
  }

  /** See {@link SummaryOptions.Builder#question}. */
  public SummaryTransformer setQuestion(String text) {
    return with(question, text);
  }

  /** See {@link SummaryOptions.Builder#instruction}. */
  public SummaryTransformer setInstruction(String text) {
    return with(instruction, text);
  }

  /** See {@link SummaryOptions.Builder#style}. */
  public SummaryTransformer setStyle(Style form) {
    return with(style, form.name());
  }

  /** See {@link SummaryOptions.Builder#beams}. */
  public SummaryTransformer setBeams(int count) {
    return with(beams, count);
  }

  /** Limits the work on each row. Neither the model's load nor the wait for other rows counts. */
  public SummaryTransformer setTimeout(Duration timeout) {
    return with(timeoutMillis, timeout.toMillis());
  }

  private StructType append(StructType schema, Param<String> column) {
    String name = getOrDefault(column);
    if (Arrays.stream(schema.fieldNames()).anyMatch(name::equalsIgnoreCase)) {
      throw new IllegalArgumentException(
          "The column " + name + " exists already: set " + column.name() + " to another name");
    }
    return schema.add(name, DataTypes.StringType);
  }

  /** An encoder drops it, and later stages read it. By position, since a join repeats names. */
  private static Dataset<Row> restoreMetadata(Dataset<Row> rows, StructType schema) {
    StructField[] fields = schema.fields();
    String[] positions = new String[fields.length];
    Column[] columns = new Column[fields.length];
    for (int i = 0; i < fields.length; i++) {
      positions[i] = "_" + i;
      columns[i] = functions.col(positions[i]).as(fields[i].name(), fields[i].metadata());
    }
    return rows.toDF(positions).select(columns);
  }

  private <T> SummaryTransformer with(Param<T> param, T value) {
    set(param, requireNonNull(value, param.name()));
    return this;
  }
}
