package io.github.summarizer4j.internal.text;

import java.util.Set;

/** English function words, which say little about a text's subject. */
public final class StopWords {
  private static final Set<String> WORDS =
      Words.setOf(
          """
          a about above after again against all also although am among an and another any are as at
          be because been before being below between both but by can could d did do does doing down
          during each either even ever every few for from further had has have having he her here
          hers herself him himself his how however i if in into is it its itself just ll m many may me
          might more most much must my myself neither no nor not now of off on once only onto or other
          our ours ourselves out over own re s same shall she should since so some still such t than
          that the their theirs them themselves then there these they this those though through to too
          under until up upon us ve very was we were what when where whether which while who whom
          whose why will with within without would yet you your yours yourself yourselves""");

  private StopWords() {}

  /** Whether a lower-cased word is a function word. */
  public static boolean contains(String word) {
    return WORDS.contains(word);
  }
}
