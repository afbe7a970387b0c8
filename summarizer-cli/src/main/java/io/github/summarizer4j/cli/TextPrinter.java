package io.github.summarizer4j.cli;

import io.github.summarizer4j.Summary;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.cli.Input.Source;
import java.util.List;
import java.util.function.Consumer;

/** A sentence on each line, for people. */
final class TextPrinter implements Printer {
  private final Consumer<String> out;
  private final boolean headed;
  private final String bullet;
  private int streamed;
  private boolean first = true;

  /**
   * @param headed whether each summary stands under its file's name
   */
  TextPrinter(Consumer<String> out, SummaryOptions options, boolean headed) {
    this.out = out;
    this.headed = headed;
    // A bullet counts as a word, so a summary of one word has none.
    bullet = options.style().isList() && options.maxWords().orElse(2) > 1 ? "- " : "";
  }

  /** A document's control characters would be commands to a terminal. */
  static String printable(String text) {
    return text.replaceAll("\\p{Cc}", "");
  }

  @Override
  public void sentence(Summary.Sentence sentence) {
    line(bullet + sentence.text());
    streamed++;
  }

  @Override
  public void summary(List<Source> sources, Summary summary) {
    if (headed) {
      if (!first) {
        line("");
      }
      line("==> " + sources.get(0).name() + " <==");
      first = false;
    }
    summary.lines().lines().skip(streamed).forEach(this::line);
  }

  private void line(String text) {
    out.accept(printable(text) + System.lineSeparator());
  }
}
