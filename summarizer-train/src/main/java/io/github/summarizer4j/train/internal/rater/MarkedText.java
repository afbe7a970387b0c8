package io.github.summarizer4j.train.internal.rater;

import io.github.summarizer4j.internal.document.Context;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.layout.Role;
import io.github.summarizer4j.internal.models.rater.TextStatistics;
import io.github.summarizer4j.internal.text.StopWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A text whose sentences carry their labels: "^1 " before the main point, "^2 " before a further
 * one, "^a " or "^2a " before a task, and "^c " or "^1c " before a caveat. A line of "=====" parts
 * two texts.
 */
final class MarkedText {
  private static final Pattern MARK = Pattern.compile("\\^([12]?[ac]?) ");

  /**
   * A copy lacks this share of the unmarked sentences, so that places cannot be learned by rote.
   */
  private static final double DROPPED = 0.2;

  /** And this share of its content words are made unknown, so that words cannot be. */
  private static final double DISGUISED = 0.25;

  /** Half of the copies gain a sentence of another text at this share of the places. */
  private static final double PADDED = 0.4;

  private final List<SourceSentence> sentences;
  private final NavigableMap<Integer, String> marks = new TreeMap<>();

  MarkedText(String marked) {
    StringBuilder text = new StringBuilder();
    Matcher mark = MARK.matcher(marked);
    while (mark.find()) {
      mark.appendReplacement(text, "");
      marks.put(text.length(), mark.group(1));
    }
    sentences = LabelledText.read(mark.appendTail(text).toString());
  }

  static List<String> split(String file) {
    return List.of(file.split("\n=====\n", -1));
  }

  LabelledText whole(boolean news) {
    return label(sentences, news);
  }

  /** Sentences that no summary needs. */
  Stream<SourceSentence> padding() {
    return sentences.stream().filter(it -> it.role() == Role.PROSE && markOf(it).isEmpty());
  }

  LabelledText varied(boolean news, List<SourceSentence> padding, Random random) {
    double padded = random.nextBoolean() && !padding.isEmpty() ? PADDED : 0;
    List<SourceSentence> kept = new ArrayList<>();
    for (SourceSentence sentence : sentences) {
      if (!markOf(sentence).isEmpty() || random.nextDouble() >= DROPPED) {
        kept.add(sentence);
      }
      while (sentence.role() == Role.PROSE && random.nextDouble() < padded) {
        SourceSentence other = padding.get(random.nextInt(padding.size()));
        kept.add(copy(other, other.words(), sentence.context()));
      }
    }
    Map<String, String> disguises = new HashMap<>();
    UnaryOperator<String> disguise =
        word -> !StopWords.contains(word) && random.nextDouble() < DISGUISED ? word + "qx" : word;
    kept.replaceAll(
        it ->
            copy(
                it,
                it.words().stream().map(word -> disguises.computeIfAbsent(word, disguise)).toList(),
                it.context()));
    return label(kept.isEmpty() ? sentences : kept, news);
  }

  private static SourceSentence copy(SourceSentence it, List<String> words, Context context) {
    return new SourceSentence(
        it.index(), it.document(), it.source(), it.span(), it.size(), words, it.role(), context);
  }

  private LabelledText label(List<SourceSentence> kept, boolean news) {
    TextStatistics text = new TextStatistics(kept, () -> {});
    float[] points = new float[kept.size()];
    float[] actions = new float[kept.size()];
    float[] caveats = new float[kept.size()];
    for (int i = 0; i < points.length; i++) {
      String mark = markOf(kept.get(i));
      points[i] =
          mark.startsWith("1")
              ? LabelledText.MAIN_POINT
              : mark.startsWith("2") ? LabelledText.FURTHER_POINT : mark.isEmpty() ? 0 : 0.2f;
      actions[i] = mark.endsWith("a") ? 1 : 0;
      caveats[i] = mark.endsWith("c") ? 1 : 0;
    }
    return LabelledText.of(text, points, actions, caveats, news, new int[0]);
  }

  private String markOf(SourceSentence sentence) {
    if (!sentence.source().equals(sentences.get(0).source())) {
      return "";
    }
    return String.join("", marks.subMap(sentence.span().start(), sentence.span().end()).values());
  }
}
