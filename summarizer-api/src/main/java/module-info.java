/** The Summarizer interface, its options and its results. */
module io.github.summarizer4j {
  requires static org.jspecify;

  exports io.github.summarizer4j;
  exports io.github.summarizer4j.internal.spi;

  uses io.github.summarizer4j.internal.spi.JudgeProvider;
  uses io.github.summarizer4j.internal.spi.SummarizerProvider;
}
