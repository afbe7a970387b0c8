package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.internal.clauses.Claim;
import io.github.summarizer4j.internal.document.Content;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.layout.Role;
import io.github.summarizer4j.internal.text.PorterStemmer;
import io.github.summarizer4j.internal.text.StopWords;
import io.github.summarizer4j.internal.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one document says, in order. A sentence is parsed only when it is asked for. */
final class Discourse {
  private static final int LONGEST_STEMMED = 40;

  private static final int LONGEST_SHORT_TEXT = 220;
  private static final int LONGEST_NOTE = 700;

  final List<SourceSentence> sentences;
  private final int size;
  private final boolean note;
  private final Map<Integer, Claim> claims = new HashMap<>();
  private final Map<Integer, Set<String>> terms = new HashMap<>();
  private final Map<String, String> stems = new HashMap<>();
  private @Nullable Set<String> allTerms;
  private @Nullable Set<String> speakers;
  private @Nullable Set<String> speakerWords;

  Discourse(List<SourceSentence> document) {
    sentences = Content.matter(document);
    size = SourceSentence.size(sentences);
    long personal =
        sentences.stream()
            .filter(
                it ->
                    !it.context().speaker().isEmpty()
                        || it.context().heading() != null
                        || it.role() == Role.ITEM)
            .count();
    note = size <= LONGEST_SHORT_TEXT || (size <= LONGEST_NOTE && 2 * personal > sentences.size());
  }

  boolean isShort() {
    return size <= LONGEST_SHORT_TEXT;
  }

  /**
   * Whether it is short, or else a letter, chat or memo of a page or two. A note has one subject
   * and tells things as they came, where an article opens with how they ended.
   */
  boolean isNote() {
    return note;
  }

  /** The sentence so many places further on, or back; null past either end. */
  @Nullable SourceSentence beside(SourceSentence sentence, int places) {
    int at =
        Collections.binarySearch(
            sentences, sentence, Comparator.comparingInt(SourceSentence::index));
    return at >= 0 && at + places >= 0 && at + places < sentences.size()
        ? sentences.get(at + places)
        : null;
  }

  boolean inOneBlock(@Nullable SourceSentence one, SourceSentence other) {
    return one != null && one.context().block() == other.context().block();
  }

  /** The sentences that some spans touch, in order. */
  List<SourceSentence> at(List<Span> spans) {
    List<SourceSentence> touched = new ArrayList<>();
    for (Span span : spans) {
      int low = 0;
      for (int high = sentences.size(); low < high; ) {
        int middle = (low + high) >>> 1;
        if (sentences.get(middle).span().end() <= span.start()) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      for (; low < sentences.size() && sentences.get(low).span().start() < span.end(); low++) {
        touched.add(sentences.get(low));
      }
    }
    return touched.stream()
        .distinct()
        .sorted(Comparator.comparingInt(SourceSentence::index))
        .toList();
  }

  /** Its offsets count from the sentence's start. A dateline is no part of it. */
  Claim claim(SourceSentence sentence) {
    return claims.computeIfAbsent(
        sentence.index(),
        it -> {
          Span told = Datelines.after(sentence);
          return new Claim(
              " ".repeat(told.start() - sentence.span().start()) + told.in(sentence.source()));
        });
  }

  Set<String> terms(SourceSentence sentence) {
    return terms.computeIfAbsent(sentence.index(), it -> terms(sentence.words()));
  }

  /** The stems of the content words among some in lower case. */
  Set<String> terms(Collection<String> words) {
    Set<String> found = new HashSet<>();
    words.stream().filter(Discourse::isContent).map(this::stem).forEach(found::add);
    return found;
  }

  /** Whether a content word in lower case occurs anywhere, in any form. */
  boolean mentions(String word) {
    if (allTerms == null) {
      allTerms = terms(sentences.stream().flatMap(it -> it.words().stream()).toList());
    }
    return allTerms.contains(stem(word));
  }

  String stem(String word) {
    return word.length() > LONGEST_STEMMED
        ? word
        : stems.computeIfAbsent(word, PorterStemmer::stem);
  }

  Set<String> speakers() {
    if (speakers == null) {
      Set<String> found = new HashSet<>();
      sentences.forEach(it -> found.add(it.context().speaker()));
      speakers = found;
    }
    return speakers;
  }

  /** Whether a word in lower case is part of a speaker's name. */
  boolean isSpeaker(String word) {
    if (speakerWords == null) {
      speakerWords =
          speakers().stream()
              .flatMap(it -> Words.lowerCased(it).stream())
              .filter(Discourse::isContent)
              .collect(Collectors.toSet());
    }
    return speakerWords.contains(word.replace("'s", ""));
  }

  static boolean isContent(String word) {
    return !StopWords.contains(word) && !Words.spans(word).isEmpty();
  }

  static int shared(Set<String> one, Set<String> other) {
    return (int) one.stream().filter(other::contains).count();
  }
}
