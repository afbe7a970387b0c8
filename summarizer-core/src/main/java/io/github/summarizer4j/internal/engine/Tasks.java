package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.internal.clauses.Claim;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.document.Terms;
import io.github.summarizer4j.internal.text.StopWords;
import io.github.summarizer4j.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks the rewording of an action item. */
final class Tasks {
  private static final Set<String> TIMES =
      Set.of("today", "tomorrow", "tonight", "noon", "week", "month");
  private static final Set<String> QUALIFIERS =
      Set.of("not", "never", "if", "unless", "once", "maybe", "might");

  private Tasks() {}

  private static boolean addsNothing(List<String> words, List<SourceSentence> task) {
    List<String> own = new ArrayList<>();
    for (SourceSentence sentence : task) {
      own.addAll(sentence.words());
      own.addAll(Words.lowerCased(sentence.context().speaker()));
    }
    return Terms.content(words).stream().allMatch(Terms.knownFrom(own));
  }

  static boolean isDateOrNumber(String word) {
    return TIMES.contains(word) || (Claim.isFigure(word) && !word.equals("one"));
  }

  /**
   * Whether it has the task's dates and conditions, and no content word of its own. Of a promise it
   * must name the speaker first, and leave out what the same sentence asked of someone else before
   * its "I".
   */
  static boolean keeps(String wording, List<SourceSentence> task) {
    List<String> words = Words.lowerCased(wording);
    SourceSentence last = task.get(task.size() - 1);
    List<String> speaker = Words.lowerCased(last.context().speaker());
    boolean promised =
        last.words().stream().anyMatch(word -> word.equals("i") || word.equals("me"))
            && !last.words().contains("you");
    return task.stream()
            .flatMap(it -> it.words().stream())
            .filter(word -> isDateOrNumber(word) || QUALIFIERS.contains(word))
            .allMatch(words::contains)
        && addsNothing(words, task)
        && !words.contains("i")
        && (!promised || speaker.isEmpty() || words.get(0).equals(speaker.get(0)))
        && (!promised
            || last.words().stream()
                .takeWhile(word -> !word.equals("i"))
                .filter(word -> !StopWords.contains(word) && !isDateOrNumber(word))
                .noneMatch(words::contains)
            || !last.words().contains("i"));
  }
}
