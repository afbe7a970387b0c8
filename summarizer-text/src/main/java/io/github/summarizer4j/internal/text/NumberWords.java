package io.github.summarizer4j.internal.text;

import java.util.Set;

/**
 * English numbers that are spelled out, in lower case. "One" is left out: it is mostly a pronoun.
 */
public final class NumberWords {
  public static final Set<String> ALL =
      Words.setOf(
          """
          zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
          sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
          hundred hundreds thousand thousands million millions billion billions trillion trillions
          dozen dozens half twice third fourth fifth sixth seventh eighth ninth tenth eleventh
          twelfth""");

  private NumberWords() {}
}
