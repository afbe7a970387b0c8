package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.text.Detokenizer;
import io.github.summarizer4j.internal.text.Sentences;
import io.github.summarizer4j.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A summary sentence in the making, and where its words come from. */
record Wording(String text, List<Span> spans) {
  private static final Pattern FILLER =
      Pattern.compile(
          "(?i)(?:(?:^| ?, | )(?:u[hm]{1,3}|erm?|hm{1,3}|mm(?:-hmm)?)(?: ?,)?(?= \\S)){1,9}");

  /** These tie a sentence to one that the summary may lack, and claim nothing. */
  private static final Pattern CONNECTIVE =
      Pattern.compile(
          "(?i)(?:(?:however|meanwhile|moreover|furthermore|in addition|additionally|also|anyway|well"
              + "|okay|ok|so|still|indeed|finally|hi|hello|hey|by the way|btw) ?, "
              + "|(?:(?:message|description|body):|but|and|however(?= (?:i|we|the|it) )|so(?= (?:i|we|the|let's|it|you) )) ){1,4}(?=\\S+ \\S+ \\S)");

  private static final Pattern LOOSE_END = Pattern.compile("(?:[,;](?: and| or)?|:)$");

  /** A sentence as it stands, but without a dateline, and normally spaced if it is tokenized. */
  static Wording of(SourceSentence sentence) {
    Span span = Datelines.after(sentence);
    String text = Words.singleSpaced(span.in(sentence.source()));
    String spaced = text.endsWith(" .") ? Detokenizer.sentence(text) : text;
    return new Wording(spaced.isEmpty() ? text : spaced, List.of(span));
  }

  /** Without fillers, and without a "However," at its start. */
  Wording plain(boolean spoken) {
    String said = spoken ? FILLER.matcher(text).replaceAll("").strip() : text;
    Matcher connective = CONNECTIVE.matcher(said);
    String rest = connective.lookingAt() ? said.substring(connective.end()) : said;
    boolean capital = Character.isUpperCase(text.charAt(0)) && !rest.equals(text);
    return new Wording(
        capital ? Character.toUpperCase(rest.charAt(0)) + rest.substring(1) : rest, spans);
  }

  Wording capitalized() {
    return withText(Detokenizer.capitalized(text));
  }

  boolean endsLoosely() {
    return LOOSE_END.matcher(text).find();
  }

  /** With a stop at its end, which a heading, an item or a line of chat may lack. */
  Wording closed() {
    return Sentences.isWhole(text, new Span(0, text.length()))
        ? this
        : withText(LOOSE_END.matcher(text).replaceFirst("") + ".");
  }

  Statement statement(SourceSentence origin, boolean generated) {
    return new Statement(new Sentence(text, spans, origin.document()), origin, generated);
  }

  Wording after(String opening, List<Span> openingSpans) {
    return new Wording(opening + " " + text, joined(openingSpans, spans));
  }

  Wording before(String joint, Wording next) {
    return new Wording(text + joint + next.text, joined(spans, next.spans));
  }

  Wording replacing(int from, int to, String words, Span span) {
    return new Wording(
        text.substring(0, from) + words + text.substring(to), joined(List.of(span), spans));
  }

  Wording withText(String newText) {
    return new Wording(Words.singleSpaced(newText), spans);
  }

  private static List<Span> joined(List<Span> first, List<Span> second) {
    List<Span> all = new ArrayList<>(first);
    second.stream().filter(it -> !first.contains(it)).forEach(all::add);
    return all;
  }
}
