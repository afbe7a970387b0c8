package io.github.summarizer4j.cli;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Evaluator;
import io.github.summarizer4j.eval.baseline.Baseline;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A system that {@code evaluate} has been asked to measure. */
record Contender(String name, Function<Evaluator, Evaluation> run) {
  private static final Pattern BASELINE =
      Pattern.compile("(lead|luhn|textrank|lsa)(?:-(\\d{1,9})(w?))?");

  /** Reads "oracle", or a name such as "lead", "lsa-5" or "textrank-200w". */
  static Contender baseline(String name, List<Example> examples) {
    if (name.equalsIgnoreCase("oracle")) {
      return new Contender(name, evaluator -> evaluator.oracle(examples));
    }
    Baseline baseline = parse(name);
    // Its name states its length, so the options that shape the model's summaries do not apply.
    return new Contender(
        name,
        evaluator -> evaluator.evaluate((text, options) -> baseline.summarize(text), examples));
  }

  private static Baseline parse(String name) {
    Matcher parts = BASELINE.matcher(name.toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      throw new SummarizerException(
          "No baseline is named \""
              + name
              + "\". Use oracle, or lead, luhn, textrank or lsa with a length:"
              + " lead-3 for three sentences, lead-60w for sixty words");
    }
    Baseline baseline =
        switch (parts.group(1)) {
          case "lead" -> Baseline.lead();
          case "luhn" -> Baseline.luhn();
          case "textrank" -> Baseline.textRank();
          default -> Baseline.lsa();
        };
    if (parts.group(2) == null) {
      return baseline;
    }
    int length = Integer.parseInt(parts.group(2));
    return parts.group(3).isEmpty() ? baseline.sentences(length) : baseline.words(length);
  }
}
