package io.github.summarizer4j.spark;

import static org.apache.spark.ml.param.ParamValidators.gtEq;
import static org.apache.spark.ml.param.ParamValidators.inArray;
import static org.apache.spark.ml.param.ParamValidators.inRange;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Style;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.spi.ModelRequest;
import java.util.Arrays;
import java.util.List;
import org.apache.spark.ml.Transformer;
import org.apache.spark.ml.param.DoubleParam;
import org.apache.spark.ml.param.IntParam;
import org.apache.spark.ml.param.LongParam;
import org.apache.spark.ml.param.Param;
import org.apache.spark.sql.SparkSession;
import org.jspecify.annotations.Nullable;

/** The parameters of a {@link SummaryTransformer}, and what they tell the executors. */
public abstract class SummaryParams extends Transformer {
  private static final long serialVersionUID = 1L;

  private final String uid;
  final Param<String> inputCol;
  final Param<String> outputCol;
  final Param<String> errorCol;
  final Param<String> hubModel;
  final Param<String> revision;
  final Param<String> modelFolder;
  final Param<String> factChecker;
  final Param<String> factCheckerFolder;
  final DoubleParam supportThreshold;
  final Param<String> device;
  final Param<String> precision;
  final IntParam maxWords;
  final IntParam minWords;
  final IntParam maxSentences;
  final DoubleParam ratio;
  final Param<String> focus;
  final Param<String> question;
  final Param<String> instruction;
  final Param<String> style;
  final IntParam beams;
  final LongParam timeoutMillis;

  SummaryParams(String uid) {
    this.uid = uid;
    inputCol = new Param<>(uid, "inputCol", "the column of texts");
    outputCol = new Param<>(uid, "outputCol", "the new column of summaries");
    errorCol = new Param<>(uid, "errorCol", "the new column of reasons for missing summaries");
    hubModel = new Param<>(uid, "hubModel", "a Hugging Face model that each executor downloads");
    revision = new Param<>(uid, "revision", "the hub model's branch, tag or commit");
    modelFolder = new Param<>(uid, "modelFolder", "a model folder to ship to the executors");
    factChecker = new Param<>(uid, "factChecker", "a Hugging Face model that checks each sentence");
    factCheckerFolder = new Param<>(uid, "factCheckerFolder", "such a model in a folder to ship");
    supportThreshold =
        new DoubleParam(
            uid, "supportThreshold", "the least support that passes", inRange(0, 1, false, true));
    device = oneOf(uid, "device", Device.values());
    precision = oneOf(uid, "precision", Precision.values());
    maxWords = new IntParam(uid, "maxWords", "the limit on a summary's words", gtEq(1));
    minWords = new IntParam(uid, "minWords", "the fewest words wished for", gtEq(0));
    maxSentences = new IntParam(uid, "maxSentences", "the limit on its sentences", gtEq(1));
    ratio =
        new DoubleParam(
            uid, "ratio", "the limit as a share of the text's words", inRange(0, 1, false, true));
    focus = new Param<>(uid, "focus", "a few words on what the summary should be about");
    question = new Param<>(uid, "question", "a question to answer in the words of the text");
    instruction = new Param<>(uid, "instruction", "how a chat model or Flan-T5 is to summarize");
    style = oneOf(uid, "style", Style.values());
    beams = new IntParam(uid, "beams", "the number of hypotheses that search keeps", gtEq(1));
    timeoutMillis = new LongParam(uid, "timeoutMillis", "the longest work on one row", gtEq(1));
    setDefault(inputCol, "text");
    setDefault(outputCol, "summary");
    setDefault(errorCol, "summary_error");
    setDefault(revision, ModelRequest.DEFAULT_REVISION);
    setDefault(style, Style.SUMMARY.name());
    setDefault(device, Device.AUTO.name());
    setDefault(precision, Precision.AUTO.name());
  }

  @Override
  public String uid() {
    return uid;
  }

  // Spark finds a stage's parameters by these methods.

  public Param<String> inputCol() {
    return inputCol;
  }

  public Param<String> outputCol() {
    return outputCol;
  }

  public Param<String> errorCol() {
    return errorCol;
  }

  public Param<String> hubModel() {
    return hubModel;
  }

  public Param<String> revision() {
    return revision;
  }

  public Param<String> modelFolder() {
    return modelFolder;
  }

  public Param<String> factChecker() {
    return factChecker;
  }

  public Param<String> factCheckerFolder() {
    return factCheckerFolder;
  }

  public DoubleParam supportThreshold() {
    return supportThreshold;
  }

  public Param<String> device() {
    return device;
  }

  public Param<String> precision() {
    return precision;
  }

  public IntParam maxWords() {
    return maxWords;
  }

  public IntParam minWords() {
    return minWords;
  }

  public IntParam maxSentences() {
    return maxSentences;
  }

  public DoubleParam ratio() {
    return ratio;
  }

  public Param<String> focus() {
    return focus;
  }

  public Param<String> question() {
    return question;
  }

  public Param<String> instruction() {
    return instruction;
  }

  public Param<String> style() {
    return style;
  }

  public IntParam beams() {
    return beams;
  }

  public LongParam timeoutMillis() {
    return timeoutMillis;
  }

  /** On the driver, so that a bad setting is refused before any task runs. */
  void checkSettings() {
    checkNotBoth(hubModel, modelFolder);
    checkNotBoth(factChecker, factCheckerFolder);
    if (!isSet(hubModel) && !getOrDefault(revision).equals(ModelRequest.DEFAULT_REVISION)) {
      throw new IllegalArgumentException("Only a hubModel has a revision: set one, or no revision");
    }
    SummaryOptions unused = options().toOptions();
  }

  ModelChoice modelChoice(SparkSession spark) {
    return new ModelChoice(
        origin(spark, hubModel, modelFolder, getOrDefault(revision)),
        isSet(factChecker) || isSet(factCheckerFolder)
            ? origin(spark, factChecker, factCheckerFolder, ModelRequest.DEFAULT_REVISION)
            : null,
        (Double) orNull(supportThreshold),
        Device.valueOf(getOrDefault(device)),
        Precision.valueOf(getOrDefault(precision)));
  }

  OptionValues options() {
    return new OptionValues(
        (Integer) orNull(maxWords),
        (Integer) orNull(minWords),
        (Integer) orNull(maxSentences),
        (Double) orNull(ratio),
        orNull(focus),
        orNull(question),
        orNull(instruction),
        Style.valueOf(getOrDefault(style)),
        (Integer) orNull(beams),
        (Long) orNull(timeoutMillis));
  }

  private void checkNotBoth(Param<String> one, Param<String> other) {
    if (isSet(one) && isSet(other)) {
      throw new IllegalArgumentException(
          "Set " + one.name() + " or " + other.name() + ", not both");
    }
  }

  private ModelOrigin origin(
      SparkSession spark, Param<String> hubId, Param<String> folder, String hubRevision) {
    String path = orNull(folder);
    return path == null
        ? new ModelOrigin(orNull(hubId), hubRevision, null, null)
        : new ModelOrigin(null, hubRevision, path, ShippedFolder.ship(spark.sparkContext(), path));
  }

  private <T> @Nullable T orNull(Param<T> param) {
    return isSet(param) ? getOrDefault(param) : null;
  }

  private static Param<String> oneOf(String uid, String name, Enum<?>[] values) {
    List<String> names = Arrays.stream(values).map(Enum::name).toList();
    return new Param<>(uid, name, "one of " + names, inArray(names));
  }
}
