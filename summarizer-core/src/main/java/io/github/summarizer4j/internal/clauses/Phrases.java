package io.github.summarizer4j.internal.clauses;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A set of words and short phrases, in lower case. In the list that defines it, "_" joins the words
 * of a phrase, and a verb or noun that ends in "+" stands for its regular forms too.
 */
public final class Phrases {
  private static final int HASHES = 1 << 11;

  private final Map<String, List<List<String>>> byFirstWord = new HashMap<>();

  /** Rules out most words without the map, which has seldom stayed in the processor's cache. */
  private final BitSet firstHashes = new BitSet(HASHES);

  public Phrases(String list) {
    for (String entry : list.strip().split("\\s+", -1)) {
      List<String> words = List.of(entry.split("_", -1));
      for (String first : forms(words.get(0))) {
        firstHashes.set(first.hashCode() & (HASHES - 1));
        byFirstWord
            .computeIfAbsent(first, it -> new ArrayList<>())
            .add(words.subList(1, words.size()));
      }
    }
  }

  /** The number of words of the phrase that starts at a place, or 0 if none does. */
  public int lengthAt(List<String> words, int at) {
    String first = words.get(at);
    return firstHashes.get(first.hashCode() & (HASHES - 1)) ? lengthAt(words, at, first) : 0;
  }

  private int lengthAt(List<String> words, int at, String first) {
    for (List<String> rest : byFirstWord.getOrDefault(first, List.of())) {
      int end = at + 1 + rest.size();
      if (end <= words.size() && words.subList(at + 1, end).equals(rest)) {
        return end - at;
      }
    }
    return 0;
  }

  public boolean open(List<String> words) {
    return !words.isEmpty() && lengthAt(words, 0) > 0;
  }

  public boolean occurIn(List<String> words) {
    for (int at = 0; at < words.size(); at++) {
      if (lengthAt(words, at) > 0) {
        return true;
      }
    }
    return false;
  }

  private static List<String> forms(String word) {
    if (!word.endsWith("+")) {
      return List.of(word);
    }
    String base = word.substring(0, word.length() - 1);
    String stem = base.substring(0, base.length() - 1);
    if (base.endsWith("y") && "aeiou".indexOf(stem.charAt(stem.length() - 1)) < 0) {
      return List.of(base, stem + "ies", stem + "ied", base + "ing");
    }
    if (base.endsWith("e")) {
      return List.of(base, base + "s", base + "d", stem + "ing");
    }
    String doubled = base + base.charAt(base.length() - 1);
    return List.of(
        base, base + "s", base + "es", base + "ed", base + "ing", doubled + "ed", doubled + "ing");
  }
}
