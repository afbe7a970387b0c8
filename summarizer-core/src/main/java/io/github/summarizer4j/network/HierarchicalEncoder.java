package io.github.summarizer4j.network;

import io.github.summarizer4j.network.Lstms.BiLstm;
import io.github.summarizer4j.tensor.Backend;
import io.github.summarizer4j.tensor.Backend.BiLstmRun;
import io.github.summarizer4j.tensor.Linear;
import io.github.summarizer4j.tensor.Parameter;
import io.github.summarizer4j.tensor.Parameter.Initializer;
import io.github.summarizer4j.tensor.Tensor;

/** Reads each sentence alone, then the sequence of sentences. */
final class HierarchicalEncoder {
  /** Keeps the features from drowning the embeddings early in training. */
  private static final float FEATURE_WEIGHT = 0.3f;

  private final Backend backend;
  private final NetworkConfig config;
  private final BiLstm wordLstm;
  private final BiLstm sentenceLstm;
  private final Linear wordFeatures;
  private final Linear sentenceFeatures;
  private final Tensor positions;

  /** States of words [B, M, H] and sentences [B, K, H], and of the whole document [B, H]. */
  record States(Tensor words, Tensor sentences, Tensor document) {}

  HierarchicalEncoder(Backend backend, NetworkConfig config) {
    this.backend = backend;
    this.config = config;
    int hidden = config.hidden();
    wordLstm = Lstms.bothWays(backend, "words", config.embedding(), hidden);
    sentenceLstm = Lstms.bothWays(backend, "sentences", hidden, hidden);
    wordFeatures =
        Linear.of(backend, "word_features", Features.wordSize(config), config.embedding());
    sentenceFeatures = Linear.of(backend, "sentence_features", Features.SENTENCE_SIZE, hidden);
    positions =
        backend.parameter(
            Parameter.of("position", Initializer.normal(0.1), config.maxSentences(), hidden));
  }

  /** Takes the source's embeddings [B, M, E]. */
  States encode(Tensor embedded, Inputs inputs) {
    BiLstmRun words = readWords(embedded, inputs);
    BiLstmRun sentences =
        readSentences(words.finals().rows(inputs.indices(SourceFeed.SENTENCE_PLACES)), inputs);
    Tensor wordStates =
        words.states().reshape(-1, config.hidden()).rows(inputs.indices(SourceFeed.WORD_PLACES));
    return new States(wordStates, sentences.states(), sentences.finals());
  }

  /** Equations 5.1 to 5.3. */
  private BiLstmRun readWords(Tensor embedded, Inputs inputs) {
    Tensor features = wordFeatures.apply(inputs.floats(Features.WORD)).times(FEATURE_WEIGHT);
    Tensor words = embedded.plus(features).reshape(-1, config.embedding());
    return wordLstm.apply(
        words.rows(inputs.indices(SourceFeed.BY_SENTENCE)),
        inputs.indices(SourceFeed.SENTENCE_LENGTHS));
  }

  /** Equation 5.4. */
  private BiLstmRun readSentences(Tensor vectors, Inputs inputs) {
    Tensor sentences =
        backend
            .dropout(vectors, config.dropout())
            .plus(positions.rows(inputs.indices(SourceFeed.POSITIONS)))
            .plus(sentenceFeatures.apply(inputs.floats(Features.SENTENCE)).times(FEATURE_WEIGHT));
    return sentenceLstm.apply(sentences, inputs.indices(SourceFeed.SENTENCE_COUNTS));
  }
}
