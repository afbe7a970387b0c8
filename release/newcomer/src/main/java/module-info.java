module newcomer {
  requires io.github.summarizer4j.core;
}
