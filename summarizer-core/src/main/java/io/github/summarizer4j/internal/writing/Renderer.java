package io.github.summarizer4j.internal.writing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.internal.text.Detokenizer;
import io.github.summarizer4j.internal.text.Sentences;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.tokens.Pieces;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a hypothesis into sentences with their source spans. */
public record Renderer(Source source, Pieces pieces, Lexicon common, Finish finish) {
  /** Models trained on CNN/DailyMail's highlights end each one so. */
  private static final Pattern DETACHED_STOP = Pattern.compile(" ([.!?])(?: |$)");

  private static final Pattern ENDS_SENTENCE = Pattern.compile("[.!?][\"'”’)]*$");
  private static final Pattern DETACHED_MARK = Pattern.compile(" ([.?!,]|n't|'m|'s|'ve|'re)");

  private static final Pattern OPEN_END =
      Pattern.compile("(?: (?:from|for|with|by|at|in|on|to|of))?(?: (?:the|an?|of|and|or)){1,3}$");

  /** A contraction that was generated token by token, such as "it ' s". */
  private static final Pattern LOOSE_APOSTROPHE =
      Pattern.compile("(?<=\\p{L}) ?(['’]) (?=(?:[dmst]|ll|re|ve)\\b)");

  private static final Pattern LONE_I = Pattern.compile("(?<![^ (\"])i(?![^ '’,])");

  private static final Pattern BULLET = Pattern.compile("^\\s*(?:[-•]|\\d{1,2}[.)])(?:\\s+|$)");

  /** What is done to the text that the tokens spell. */
  public enum Finish {
    /** Nothing: it is what Hugging Face's {@code decode} gives, without special tokens. */
    DECODED,
    /** The same for a tokenizer that takes out the space before punctuation. */
    DECODED_AND_JOINED,
    /** It gets the source's letters and case. */
    PROSE,
    /** The same, without a chat model's bullets and preambles, or any sentence that was cut off. */
    CHAT,
    /** Like {@link #PROSE}, for a model that marks each sentence's end, and writes no full stop. */
    SENTENCES,
    /** The same, with no full stop after the last. */
    TITLE
  }

  /** Renders tokens whose {@code positions} in the source are known: see {@link Excerpts#of}. */
  public List<Sentence> copied(List<Integer> positions) {
    return titled(new Excerpts(source, pieces).of(positions));
  }

  /** With {@code cutOff}, search stopped the model, so that its last sentence may be unfinished. */
  public List<Sentence> written(int[] tokens, boolean cutOff) {
    Alignment alignment = new Alignment(source.text(), source.sentences());
    if (finish == Finish.DECODED || finish == Finish.DECODED_AND_JOINED) {
      return decoded(tokens)
          .map(text -> new Sentence(text, alignment.spansOf(alignment.runs(text))))
          .toList();
    }
    String text = new Spelling(source, pieces).of(tokens).replace("\uFFFD", "");
    return titled(
        (finish == Finish.PROSE
                ? prose(text, cutOff)
                : finish == Finish.CHAT ? reply(text, cutOff) : marked(text))
            .stream()
                .filter(sentence -> !Words.spans(sentence).isEmpty())
                .map(sentence -> finished(sentence, alignment))
                .distinct()
                .toList());
  }

  static String detokenized(String words) {
    return Detokenizer.sentence(LOOSE_APOSTROPHE.matcher(words).replaceAll("$1"));
  }

  private Stream<String> decoded(int[] tokens) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Arrays.stream(tokens).forEach(token -> bytes.writeBytes(pieces.bytes(token)));
    Stream<String> texts = split(bytes.toString(UTF_8));
    return finish == Finish.DECODED
        ? texts
        : texts.map(text -> DETACHED_MARK.matcher(text.replace(" ' ", "'")).replaceAll("$1"));
  }

  /** An only sentence that was cut off stays, but for its last word, which may be half a name. */
  private static List<String> prose(String text, boolean cutOff) {
    List<String> texts =
        text.lines()
            .flatMap(
                line -> DETACHED_STOP.matcher(Words.singleSpaced(line)).replaceAll("$1\n").lines())
            .flatMap(Renderer::split)
            .toList();
    if (!cutOff || texts.isEmpty()) {
      return texts;
    }
    String last = texts.get(texts.size() - 1);
    if (isFinished(last)) {
      return texts;
    }
    return texts.size() > 1
        ? texts.subList(0, texts.size() - 1)
        : List.of(last.substring(0, Math.max(last.lastIndexOf(' '), 0)));
  }

  private static List<String> reply(String text, boolean cutOff) {
    List<String> texts =
        text.lines()
            .map(line -> BULLET.matcher(line).replaceFirst(""))
            .flatMap(Renderer::split)
            .filter(it -> !it.endsWith(":"))
            .toList();
    boolean unfinished = cutOff && !texts.isEmpty() && !isFinished(texts.get(texts.size() - 1));
    return unfinished ? texts.subList(0, texts.size() - 1) : texts;
  }

  private static boolean isFinished(String sentence) {
    return ENDS_SENTENCE.matcher(sentence).find() && !sentence.matches(".*(?:\\d|\\b\\p{Lu})\\.");
  }

  /** What follows the last mark was cut off, and stays only if it is all there is. */
  private static List<String> marked(String text) {
    int end = text.lastIndexOf('\n');
    return (end < 0 ? text : text.substring(0, end))
        .lines()
        .map(line -> LONE_I.matcher(line.strip()).replaceAll("I"))
        .toList();
  }

  private Sentence finished(String text, Alignment alignment) {
    List<Alignment.Run> runs = alignment.runs(text);
    String recased = alignment.recased(text, runs, common);
    return new Sentence(
        finish == Finish.PROSE || finish == Finish.CHAT
            ? capitalized(recased)
            : detokenized(recased),
        alignment.spansOf(runs));
  }

  private static String capitalized(String text) {
    Span first = Words.spans(text).get(0);
    StringBuilder sentence = new StringBuilder(text);
    if (Alignment.isLowerCase(first.in(text))) {
      sentence.setCharAt(first.start(), Character.toTitleCase(text.charAt(first.start())));
    }
    return sentence.toString();
  }

  private List<Sentence> titled(List<Sentence> sentences) {
    if (finish != Finish.TITLE || sentences.isEmpty()) {
      return sentences;
    }
    List<Sentence> title = new ArrayList<>(sentences);
    Sentence last = title.remove(title.size() - 1);
    String text = last.text().replaceFirst("(?<!\\.)\\.$", "");
    // Grounding can leave a title with "from the" where a name was to follow.
    title.add(new Sentence(OPEN_END.matcher(text).replaceFirst(""), last.sourceSpans()));
    return title;
  }

  private static Stream<String> split(String text) {
    return Sentences.split(text).stream().map(span -> Words.singleSpaced(span.in(text)));
  }
}
