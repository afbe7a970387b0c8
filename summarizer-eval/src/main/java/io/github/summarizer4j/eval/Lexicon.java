package io.github.summarizer4j.eval;

import io.github.summarizer4j.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers the words of a few texts from 0, so that they compare as integers. Not thread-safe. */
final class Lexicon {
  private final Map<String, Integer> ids = new HashMap<>(256);
  private final boolean stem;

  Lexicon(boolean stem) {
    this.stem = stem;
  }

  int[] ids(String text) {
    List<Span> spans = Terms.spans(text);
    int[] words = new int[spans.size()];
    for (int i = 0; i < words.length; i++) {
      Integer known = ids.putIfAbsent(Terms.normalize(spans.get(i).in(text), stem), ids.size());
      words[i] = known != null ? known : ids.size() - 1;
    }
    return words;
  }

  int size() {
    return ids.size();
  }
}
