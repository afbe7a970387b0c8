package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.internal.document.Passage;
import io.github.summarizer4j.internal.models.pointer.NetworkConfig;
import io.github.summarizer4j.internal.models.pointer.Vocabulary;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.tokens.Tokenizer;
import io.github.summarizer4j.internal.tokens.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Encodes sentence by sentence, for a pointer network, in the same way in training and in use. */
public record SentenceEncoder(Tokenizer tokenizer, NetworkConfig config) implements SourceEncoder {

  /** Bounds the work on a sentence that never ends. */
  private static final int MOST_CHARACTERS_PER_TOKEN = 20;

  @Override
  public Source encode(Passage passage) {
    Source source = read(passage, config.minSentenceWords());
    return source.sentences().isEmpty() ? read(passage, 0) : source;
  }

  @Override
  public int maxTokens() {
    return config.maxSourceTokens();
  }

  @Override
  public int maxSentences() {
    return config.maxSentences();
  }

  /** The ids, past the vocabulary's, of a source's unknown words, by {@link #spelling}. */
  public Map<String, Integer> unknownIds(Source source) {
    Map<String, Integer> unknown = new HashMap<>();
    for (int m = 0; m < source.ids().length; m++) {
      if (source.ids()[m] >= config.vocabulary()) {
        unknown.put(
            source.tokens().get(m).in(source.text()).toLowerCase(Locale.ROOT), source.ids()[m]);
      }
    }
    return unknown;
  }

  @Override
  public int tokenCount(String sentence) {
    String head = config.cleaning().apply(head(sentence, new Span(0, sentence.length())));
    return Math.min(tokenizer.encode(head).size(), config.maxSentenceTokens());
  }

  /** The key under which {@link #unknownIds} holds a token. */
  public static String spelling(String text, Tokens tokens, int index) {
    return text.substring(tokens.starts()[index], tokens.ends()[index]).toLowerCase(Locale.ROOT);
  }

  private Source read(Passage passage, int minWords) {
    String text = passage.text();
    IntStream.Builder ids = IntStream.builder();
    IntStream.Builder lengths = IntStream.builder();
    List<Span> spans = new ArrayList<>();
    List<Span> sentences = new ArrayList<>();
    Map<String, Integer> unknownIds = new HashMap<>();
    for (Span whole : passage.sentences()) {
      Span sentence = sentences.isEmpty() ? Datelines.after(text, whole) : whole;
      String head = head(text, sentence);
      if (wordsOfLetters(head) < minWords) {
        continue;
      }
      Tokens tokens = tokenizer.encode(config.cleaning().apply(head));
      int length = Math.min(tokens.size(), config.maxSentenceTokens());
      int room = config.maxSourceTokens() - spans.size();
      boolean full = length > room;
      if (full) {
        length = config.cleaning().cutInSentence() || spans.isEmpty() ? room : 0;
      }
      for (int i = 0; i < length; i++) {
        int id = tokens.ids()[i];
        if (id == Vocabulary.UNKNOWN) {
          int next = config.vocabulary() + unknownIds.size();
          id = unknownIds.computeIfAbsent(spelling(head, tokens, i), word -> next);
        }
        ids.add(id);
        int offset = sentence.start();
        spans.add(new Span(offset + tokens.starts()[i], offset + tokens.ends()[i]));
      }
      if (length > 0) {
        lengths.add(length);
        sentences.add(sentence);
      }
      if (full || sentences.size() == config.maxSentences()) {
        break;
      }
    }
    return new Source(text, ids.build().toArray(), 0, spans, sentences, lengths.build().toArray());
  }

  private String head(String text, Span sentence) {
    int most = config.maxSentenceTokens() * MOST_CHARACTERS_PER_TOKEN;
    return text.substring(sentence.start(), Math.min(sentence.end(), sentence.start() + most));
  }

  private static long wordsOfLetters(String sentence) {
    return Words.spans(sentence).stream()
        .filter(word -> Character.isLetter(sentence.codePointAt(word.start())))
        .count();
  }
}
