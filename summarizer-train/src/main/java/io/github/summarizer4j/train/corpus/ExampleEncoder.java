package io.github.summarizer4j.train.corpus;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.engine.Passage;
import io.github.summarizer4j.network.Vocabulary;
import io.github.summarizer4j.pointer.Source;
import io.github.summarizer4j.pointer.SourceReader;
import io.github.summarizer4j.text.Sentences;
import io.github.summarizer4j.tokens.Tokenizer;
import io.github.summarizer4j.tokens.Tokens;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Turns a dataset's row into token ids. Thread-safe. */
public record ExampleEncoder(
    Tokenizer tokenizer, Vocabulary vocabulary, SourceReader reader, int maxTargetTokens) {

  /** A newsroom's mark on an updated highlight, and the full stop that the end mark stands for. */
  private static final Pattern TRIMMINGS = Pattern.compile("(?i)^new ?: | ?\\.$");

  /** Returns nothing for a row whose text or summary has no token. */
  public Optional<EncodedExample> encode(Example example) {
    Source source = reader.read(Passage.of(example.document()));
    int[] target = target(example.summary(), source);
    if (source.sentences().isEmpty() || target.length == 1) {
      return Optional.empty();
    }
    int[] salient = SalientSentences.choose(source.ids(), target, vocabulary);
    return Optional.of(new EncodedExample(source.ids(), target, salient));
  }

  private int[] target(String summary, Source source) {
    IntStream.Builder ids = IntStream.builder();
    for (String line : summary.lines().toList()) {
      for (Span span : Sentences.split(line)) {
        String sentence = TRIMMINGS.matcher(span.in(line)).replaceAll("");
        Tokens tokens = tokenizer.encode(sentence);
        for (int i = 0; i < tokens.size(); i++) {
          int id = tokens.ids()[i];
          ids.add(
              id == Vocabulary.UNKNOWN
                  ? source.unknownIds().getOrDefault(SourceReader.spelling(sentence, tokens, i), id)
                  : id);
        }
        if (tokens.size() > 0) {
          ids.add(Vocabulary.SENTENCE_END);
        }
      }
    }
    return ids.add(Vocabulary.STOP).build().limit(maxTargetTokens).toArray();
  }
}
