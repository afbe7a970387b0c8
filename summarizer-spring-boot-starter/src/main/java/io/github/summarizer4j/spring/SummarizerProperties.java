package io.github.summarizer4j.spring;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.FactCheckerBuilder;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Style;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerBuilder;
import io.github.summarizer4j.SummaryOptions;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/**
 * The properties under {@code summarizer}.
 *
 * @param model A model folder, or a Hugging Face model's name, which is downloaded. By default, the
 *     bundled model.
 * @param revision A hub model's branch, tag or commit.
 * @param device The processor that runs the model.
 * @param precision The arithmetic of a pretrained model.
 * @param threads CPU threads at work. By default, one for each core.
 * @param queueLimit How many calls may wait for their turn; any more fail at once. By default,
 *     100,000.
 * @param exact Whether to run the model as its authors do, with no selection or guard.
 * @param timeout The longest that a call may take, unless its options have a timeout. By default,
 *     none.
 * @param shutdownTimeout How long the calls in flight may go on once the application stops.
 * @param maxWords A limit on words, for calls that pass no options.
 * @param minWords A length to aim for, for calls that pass no options.
 * @param maxSentences A limit on sentences, for calls that pass no options.
 * @param ratio A limit as a share of the source's words, for calls that pass no options.
 * @param style The summary's form, for calls that pass no options.
 * @param focus What the summary is about, for calls that pass no options.
 * @param instruction How a chat model or Flan-T5 is to summarize, for calls that pass no options.
 * @param factChecker The check of each sentence against its source.
 */
@ConfigurationProperties("summarizer")
public record SummarizerProperties(
    @Nullable String model,
    @Nullable String revision,
    @DefaultValue("auto") Device device,
    @DefaultValue("auto") Precision precision,
    @Nullable Integer threads,
    @Nullable Integer queueLimit,
    @DefaultValue("false") boolean exact,
    @DurationUnit(ChronoUnit.SECONDS) @Nullable Duration timeout,
    @DurationUnit(ChronoUnit.SECONDS) @DefaultValue("10s") Duration shutdownTimeout,
    @Nullable Integer maxWords,
    @Nullable Integer minWords,
    @Nullable Integer maxSentences,
    @Nullable Double ratio,
    @DefaultValue("summary") Style style,
    @Nullable String focus,
    @Nullable String instruction,
    @DefaultValue Checker factChecker) {

  /**
   * The properties under {@code summarizer.fact-checker}.
   *
   * @param enabled Whether a second model checks each sentence. Unless its model is a folder, that
   *     is downloaded.
   * @param model The checker's model folder, or its name on Hugging Face.
   * @param revision The branch, tag or commit of the checker's model.
   * @param threshold The least support, from 0 to 1, that counts as supported.
   */
  public record Checker(
      @Nullable Boolean enabled,
      @Nullable String model,
      @Nullable String revision,
      @Nullable Double threshold) {
    /** Refuses settings that would silently check nothing. */
    public Checker {
      if (enabled == null && (model != null || revision != null || threshold != null)) {
        throw new IllegalArgumentException("Set summarizer.fact-checker.enabled too");
      }
    }
  }

  SummarizerBuilder summarizerBuilder() {
    SummarizerBuilder builder =
        Summarizer.builder().device(device).precision(precision).exact(exact);
    apply(model, builder::model);
    apply(revision, builder::revision);
    apply(threads, builder::threads);
    apply(queueLimit, builder::queueLimit);
    return builder;
  }

  FactCheckerBuilder factCheckerBuilder() {
    FactCheckerBuilder builder = FactChecker.builder();
    apply(factChecker.model(), builder::model);
    apply(factChecker.revision(), builder::revision);
    apply(factChecker.threshold(), builder::threshold);
    apply(threads, builder::threads);
    return builder;
  }

  /** Returns the options of calls that pass none, as a start for a call's own. */
  public SummaryOptions options() {
    SummaryOptions.Builder builder = SummaryOptions.builder().style(style);
    apply(timeout, builder::timeout);
    apply(maxWords, builder::maxWords);
    apply(minWords, builder::minWords);
    apply(maxSentences, builder::maxSentences);
    apply(ratio, builder::ratio);
    apply(focus, builder::focus);
    apply(instruction, builder::instruction);
    return builder.build();
  }

  /** An empty property, as from an unset variable, counts as not given. */
  private static <T> void apply(@Nullable T value, Consumer<T> setting) {
    if (value != null && !value.equals("")) {
      setting.accept(value);
    }
  }
}
