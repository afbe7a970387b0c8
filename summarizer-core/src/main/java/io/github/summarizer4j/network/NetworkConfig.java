package io.github.summarizer4j.network;

/**
 * A network's parts and sizes.
 *
 * @param hidden the size of an encoder's two directions together, and of the decoder
 * @param maxSentences how many sentences of a source it reads
 * @param maxSentenceTokens how many tokens of each sentence it reads
 * @param maxSourceTokens how many tokens it reads in all
 * @param minSentenceWords it skips sentences with fewer words of letters, such as bylines
 * @param wordSalience whether it predicts which source words the summary will hold
 */
public record NetworkConfig(
    int vocabulary,
    int embedding,
    int hidden,
    int attention,
    int maxSentences,
    int maxSentenceTokens,
    int maxSourceTokens,
    int minSentenceWords,
    boolean wordSalience,
    float dropout) {

  public NetworkConfig withVocabulary(int size) {
    return new NetworkConfig(
        size,
        embedding,
        hidden,
        attention,
        maxSentences,
        maxSentenceTokens,
        maxSourceTokens,
        minSentenceWords,
        wordSalience,
        dropout);
  }
}
