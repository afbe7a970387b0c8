package io.github.summarizer4j.spark;

import io.github.summarizer4j.SummarizerException;
import java.util.Collections;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** The body of the SQL function, which Spark calls for one row at a time. */
record SummaryFunction(ModelChoice model, OptionValues options)
    implements UDF1<@Nullable Object, Row> {
  static final StructType RESULT =
      new StructType().add("summary", DataTypes.StringType).add("error", DataTypes.StringType);

  @Override
  public Row call(@Nullable Object text) {
    // Spark does not check the argument types of a Java function.
    if (text != null && !(text instanceof String)) {
      throw new SummarizerException(
          "Only a string can be summarized, but got a " + text.getClass().getSimpleName());
    }
    Outcome outcome =
        TaskSummarizer.ofThisThread(model, options)
            .summarize(Collections.<@Nullable String>singletonList((String) text))
            .get(0);
    return RowFactory.create(outcome.summary(), outcome.error());
  }
}
