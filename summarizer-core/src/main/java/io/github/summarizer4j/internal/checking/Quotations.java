package io.github.summarizer4j.internal.checking;

import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.writing.Guard;
import java.util.List;
import java.util.Set;

/** Tells the sentences that need no model to check them. */
public final class Quotations {
  private Quotations() {}

  /**
   * Whether a sentence states one of the source word for word, in a summary that also has whatever
   * governs it. A copy alone may be false: the source may correct it, or limit it in a lead-in.
   */
  public static boolean isWithContext(
      String sentence, SourceSentence origin, Guard guard, Set<String> summary) {
    List<String> needed =
        guard.quote(origin, List.of()).stream().map(it -> it.sentence().text()).toList();
    return needed.contains(sentence) && summary.containsAll(needed);
  }
}
