package io.github.summarizer4j.eval;

import io.github.summarizer4j.BertScorer;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.data.Prediction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Measures summaries. Immutable and thread-safe; the same input always gives the same numbers.
 *
 * <p>Each method throws {@link SummarizerException} if it is given no example. One without a
 * reference leaves the metrics that need it undefined.
 */
public final class Evaluator {
  /** Enough for a model to batch, and few enough for steady progress and few traces in memory. */
  private static final int BATCH = 16;

  private final Measurer measurer;
  private final Resampler resampler;
  private final SummaryOptions options;
  private final int keptTraces;
  private final IntConsumer progress;

  private Evaluator(Builder builder) {
    this.measurer =
        new Measurer(
            builder.rouge,
            builder.copyThreshold,
            builder.checker,
            builder.bertScorer,
            List.copyOf(builder.own));
    this.resampler = new Resampler(builder.resamples, builder.seed);
    this.options = builder.options;
    this.keptTraces = builder.keptTraces;
    this.progress = builder.progress;
  }

  /** Returns an evaluator with the default settings. */
  public static Evaluator create() {
    return builder().build();
  }

  /** Starts from the default settings. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Runs a summarizer on each example and measures what it writes. It is left open. It gets 16
   * examples at a time, and a timeout in the options covers each such batch.
   *
   * @throws SummarizerException if the summarizer fails; the message names the batch
   */
  public Evaluation evaluate(Summarizer summarizer, List<Example> examples) {
    List<ScoredExample> scored = new ArrayList<>();
    while (scored.size() < examples.size()) {
      List<Example> batch =
          examples.subList(scored.size(), Math.min(examples.size(), scored.size() + BATCH));
      List<Summary> summaries = summarize(summarizer, batch);
      for (int i = 0; i < batch.size(); i++) {
        ScoredExample result =
            measurer.measure(batch.get(i), summaries.get(i).lines(), summaries.get(i).trace());
        scored.add(scored.size() < keptTraces ? result : result.withoutTrace());
      }
      progress.accept(scored.size());
    }
    return new Evaluation("summarizer", scored, measurer, resampler);
  }

  /**
   * Measures summaries that are already written, one for each example and in their order.
   *
   * @throws IllegalArgumentException if the lists differ in size
   */
  public Evaluation evaluate(List<String> summaries, List<Example> examples) {
    if (summaries.size() != examples.size()) {
      throw new IllegalArgumentException(
          summaries.size() + " summaries for " + examples.size() + " examples");
    }
    return measure("summaries", summaries::get, examples);
  }

  /** Measures summaries whose sources are not at hand; metrics that need one are left undefined. */
  public Evaluation evaluate(List<Prediction> predictions) {
    return evaluate(
        predictions.stream().map(Prediction::summary).toList(),
        predictions.stream().map(p -> new Example(p.id(), "", p.references())).toList());
  }

  /**
   * Measures sentences picked greedily with sight of the references: about the best that extraction
   * can do. It keeps to the options' word limit.
   *
   * @throws SummarizerException if an example has no reference
   */
  public Evaluation oracle(List<Example> examples) {
    if (examples.stream().anyMatch(it -> it.references().isEmpty())) {
      throw new SummarizerException("The oracle needs a reference for every example");
    }
    int maxWords = options.maxWords().orElse(Integer.MAX_VALUE);
    return measure(
        "oracle", i -> Oracle.summarize(examples.get(i), measurer.rouge(), maxWords), examples);
  }

  private Evaluation measure(String name, IntFunction<String> summaries, List<Example> examples) {
    List<ScoredExample> scored = new ArrayList<>();
    for (Example example : examples) {
      scored.add(measurer.measure(example, summaries.apply(scored.size()), Optional.empty()));
      progress.accept(scored.size());
    }
    return new Evaluation(name, scored, measurer, resampler);
  }

  private List<Summary> summarize(Summarizer summarizer, List<Example> batch) {
    try {
      return summarizer.summarizeAll(batch.stream().map(Example::document).toList(), options);
    } catch (SummarizerException e) {
      throw new SummarizerException(
          "Among examples %s to %s: %s"
              .formatted(batch.get(0).id(), batch.get(batch.size() - 1).id(), e.getMessage()),
          e);
    }
  }

  /** Not thread-safe; a bad setting is rejected at once with {@link IllegalArgumentException}. */
  public static final class Builder {
    private Rouge rouge = Rouge.standard();
    private SummaryOptions options = SummaryOptions.defaults();
    private int copyThreshold = 15;
    private int resamples = 1000;
    private long seed = 1;
    private int keptTraces = 20;
    private IntConsumer progress = done -> {};
    private @Nullable FactChecker checker;
    private @Nullable BertScorer bertScorer;
    private final List<Metric> own = new ArrayList<>();

    private Builder() {}

    /** {@link Rouge#standard} by default. */
    public Builder rouge(Rouge rouge) {
      this.rouge = rouge;
      return this;
    }

    /** Adds {@link Metric#FAITHFULNESS}. The checker stays the caller's to close. */
    public Builder factChecker(FactChecker checker) {
      this.checker = checker;
      return this;
    }

    /** Adds {@link Metric#BERT_SCORE}. The scorer stays the caller's to close. */
    public Builder bertScorer(BertScorer scorer) {
      this.bertScorer = scorer;
      return this;
    }

    /** Adds a metric {@linkplain Metric#of of your own}, whose name no other has. */
    public Builder metric(Metric metric) {
      if (metric.isBuiltIn() || own.contains(metric)) {
        throw new IllegalArgumentException("There is already a metric named " + metric);
      }
      own.add(metric);
      return this;
    }

    /** What a summarizer is called with. Ask for a trace here to get β and heat maps. */
    public Builder options(SummaryOptions options) {
      this.options = options;
      return this;
    }

    /** A sentence counts as copied if its common subsequence has more words; 15 by default. */
    public Builder copyThreshold(int words) {
      this.copyThreshold = within("copyThreshold", words, 0, Rouge.MAX_WORDS);
      return this;
    }

    /** The draws behind each interval and p-value, from 100 to a million; 1,000 by default. */
    public Builder resamples(int resamples) {
      this.resamples = within("resamples", resamples, 100, 1_000_000);
      return this;
    }

    /** Seeds the intervals and p-values; 1 by default. */
    public Builder seed(long seed) {
      this.seed = seed;
      return this;
    }

    /** How many of the first examples keep their traces, which are large; 20 by default. */
    public Builder keptTraces(int examples) {
      this.keptTraces = within("keptTraces", examples, 0, Integer.MAX_VALUE);
      return this;
    }

    /** Told how many examples are done, on the calling thread. */
    public Builder progress(IntConsumer listener) {
      this.progress = listener;
      return this;
    }

    /** Returns an evaluator, which later changes to this builder do not affect. */
    public Evaluator build() {
      return new Evaluator(this);
    }

    private static int within(String name, int value, int least, int most) {
      if (value < least || value > most) {
        throw new IllegalArgumentException(
            "%s must be from %d to %d, but is %d".formatted(name, least, most, value));
      }
      return value;
    }
  }
}
