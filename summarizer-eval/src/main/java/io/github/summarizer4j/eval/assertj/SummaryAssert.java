package io.github.summarizer4j.eval.assertj;

import io.github.summarizer4j.FactCheck;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Summary;
import org.assertj.core.api.AbstractStringAssert;

/** Assertions on one summary's text, whatever wrote it, beside those on any string. */
public class SummaryAssert extends AbstractStringAssert<SummaryAssert> {
  /** Public and not final, so that soft assertions can proxy it. */
  public SummaryAssert(String actual) {
    super(actual, SummaryAssert.class);
  }

  /** Starts asserting on a summary. */
  public static SummaryAssert assertThatSummary(String actual) {
    return new SummaryAssert(actual);
  }

  /** Starts asserting on a summary's {@linkplain Summary#lines lines}. */
  public static SummaryAssert assertThatSummary(Summary actual) {
    return new SummaryAssert(actual.lines());
  }

  /** Checks every sentence. A failure quotes the unsupported ones beside their evidence. */
  public SummaryAssert isSupportedBy(String source, FactChecker checker) {
    isNotNull();
    FactCheck check = checker.check(source, actual);
    if (!check.supported()) {
      failWithMessage(
          "%nExpecting the source to support every sentence, but:%n%s",
          Excerpts.unsupported(check, source));
    }
    return this;
  }
}
