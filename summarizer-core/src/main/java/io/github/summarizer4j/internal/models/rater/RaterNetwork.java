package io.github.summarizer4j.internal.models.rater;

import io.github.summarizer4j.internal.layers.Linear;
import io.github.summarizer4j.internal.layers.Lstms;
import io.github.summarizer4j.internal.layers.Lstms.BiLstm;
import io.github.summarizer4j.internal.tensor.Backend;
import io.github.summarizer4j.internal.tensor.Inputs;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.tensor.Parameter.Initializer;
import io.github.summarizer4j.internal.tensor.Tensor;

/**
 * Reads words, then sentences, as the pointer network's encoder does, at a twentieth of its cost: a
 * convolution over word pairs stands in for the first BiLSTM.
 */
public final class RaterNetwork {
  // The columns of the sentences' logits.
  /** It is the main point or a further one. */
  public static final int POINT = 0;

  public static final int ACTION = 1;

  /** It overturns, limits or disowns what another sentence states. */
  public static final int CAVEAT = 2;

  public static final int NEWS = 3;

  /**
   * So many columns further on stand the first three again, by a linear model that learns from
   * marked texts alone. They are few, and on a text unlike them it errs less wildly than the layers
   * do.
   */
  public static final int LINEAR = 4;

  public static final int SENTENCE_COLUMNS = 7;

  // The columns of the words' logits.
  /** The summary has the word's stem. */
  public static final int ONCE = 0;

  /** Having it so many times, it has it once more. */
  public static final int AGAIN = 1;

  /** It has the pair of words that ends here. */
  public static final int PAIR = 2;

  public static final int WORD_COLUMNS = 3;

  /** [B, M, E] the lexicon's vectors. */
  static final String MEANINGS = "meanings";

  /** [B, M] the id of a frequent word, or 0. */
  static final String IDS = "ids";

  static final String WORD_FEATURES = "word_features";
  static final String SENTENCE_FEATURES = "sentence_features";

  /** [B, M] where the word before stands among the B·M; a sentence's first word is its own. */
  static final String PREVIOUS = "previous";

  /** [B, M] where the word's sentence stands among the B·K. */
  static final String OWNERS = "owners";

  /** [B, K, M] each word's share in its sentence's vector. */
  static final String POOLING = "pooling";

  static final String SENTENCE_COUNTS = "sentence_counts";

  /** [B, 1, 1] the logarithm of the summary's length. */
  static final String SUMMARY_LENGTH = "summary_length";

  /** Function words, whose meaning the lexicon misses, are the most frequent. */
  static final int EMBEDDED_WORDS = 600;

  /** The short words of other languages share so many further ids. */
  static final int FOREIGN_IDS = 400;

  /** Pooling takes the mean of a sentence of this length. */
  static final int USUAL_WORDS = 12;

  private static final int HIDDEN = 64;
  private static final int WORD_HEAD = 32;
  private static final float MEANING_SCALE = 4;

  /** Lets the linear model reach large weights from the few batches that train it. */
  private static final float LINEAR_SCALE = 2;

  private static final float DROPOUT = 0.25f;

  /** Logits [B, K, SENTENCE_COLUMNS] and [B, M, WORD_COLUMNS]. */
  public record Logits(Tensor sentences, Tensor words) {}

  private final Backend backend;
  private final Tensor embedding;
  private final Linear meaning;
  private final Linear wordFeatures;
  private final Linear pair;
  private final Linear pooled;
  private final Linear sentenceFeatures;
  private final BiLstm context;
  private final Linear sentenceOutput;
  private final Linear featureOutput;
  private final Linear linear;
  private final Linear wordHidden;
  private final Linear wordSentence;
  private final Linear wordLength;
  private final Linear wordOutput;

  public RaterNetwork(Backend backend) {
    this.backend = backend;
    embedding =
        backend.parameter(
            Parameter.of(
                "embedding", Initializer.normal(0.05), 1 + EMBEDDED_WORDS + FOREIGN_IDS, HIDDEN));
    meaning = Linear.withoutBias(backend, "meaning", Lexicon.SIZE, HIDDEN);
    wordFeatures = Linear.of(backend, "word_features", Features.WORD_SIZE, HIDDEN);
    pair = Linear.of(backend, "pair", 2 * HIDDEN, HIDDEN);
    pooled = Linear.withoutBias(backend, "pooled", HIDDEN, HIDDEN);
    sentenceFeatures = Linear.of(backend, "sentence_features", Features.SENTENCE_SIZE, HIDDEN);
    context = Lstms.bothWays(backend, "context", HIDDEN, HIDDEN);
    sentenceOutput = Linear.of(backend, "sentence_output", 2 * HIDDEN, LINEAR);
    featureOutput = Linear.withoutBias(backend, "feature_output", Features.SENTENCE_SIZE, LINEAR);
    linear =
        Linear.of(
            backend, "linear", Features.SENTENCE_SIZE + Lexicon.SIZE, SENTENCE_COLUMNS - LINEAR);
    wordHidden = Linear.of(backend, "word_hidden", HIDDEN, WORD_HEAD);
    wordSentence = Linear.withoutBias(backend, "word_sentence", 2 * HIDDEN, WORD_HEAD);
    wordLength = Linear.withoutBias(backend, "word_length", 1, WORD_HEAD);
    wordOutput = Linear.of(backend, "word_output", WORD_HEAD, WORD_COLUMNS);
  }

  public Logits apply(Inputs inputs) {
    Tensor words = readWords(inputs);
    Tensor features = inputs.floats(SENTENCE_FEATURES);
    Tensor alone =
        pooled
            .apply(backend.dropout(inputs.floats(POOLING).matmul(words), DROPOUT))
            .plus(sentenceFeatures.apply(features))
            .relu();
    Tensor inContext =
        context.apply(backend.dropout(alone, DROPOUT), inputs.indices(SENTENCE_COUNTS)).states();
    Tensor sentences = backend.dropout(alone.concat(2, inContext), DROPOUT);
    Tensor ofSentence =
        wordSentence.apply(sentences).plus(wordLength.apply(inputs.floats(SUMMARY_LENGTH)));
    Tensor hidden =
        wordHidden
            .apply(words)
            .plus(ofSentence.reshape(-1, WORD_HEAD).rows(inputs.indices(OWNERS)));
    Tensor meanings = inputs.floats(POOLING).matmul(inputs.floats(MEANINGS));
    Tensor deep = sentenceOutput.apply(sentences).plus(featureOutput.apply(features));
    return new Logits(
        deep.concat(2, linear.apply(features.concat(2, meanings.times(2))).times(LINEAR_SCALE)),
        wordOutput.apply(hidden.relu()));
  }

  private Tensor readWords(Inputs inputs) {
    Tensor alone =
        meaning
            .apply(inputs.floats(MEANINGS))
            .times(MEANING_SCALE)
            .plus(embedding.rows(inputs.indices(IDS)))
            .plus(wordFeatures.apply(inputs.floats(WORD_FEATURES)))
            .relu();
    Tensor previous = alone.reshape(-1, HIDDEN).rows(inputs.indices(PREVIOUS));
    return alone.plus(pair.apply(previous.concat(2, alone)).relu());
  }
}
