package io.github.summarizer4j.train.internal.rater;

import static io.github.summarizer4j.internal.models.rater.RaterNetwork.ACTION;
import static io.github.summarizer4j.internal.models.rater.RaterNetwork.AGAIN;
import static io.github.summarizer4j.internal.models.rater.RaterNetwork.CAVEAT;
import static io.github.summarizer4j.internal.models.rater.RaterNetwork.LINEAR;
import static io.github.summarizer4j.internal.models.rater.RaterNetwork.NEWS;
import static io.github.summarizer4j.internal.models.rater.RaterNetwork.ONCE;
import static io.github.summarizer4j.internal.models.rater.RaterNetwork.PAIR;
import static io.github.summarizer4j.internal.models.rater.RaterNetwork.POINT;
import static io.github.summarizer4j.internal.models.rater.RaterNetwork.SENTENCE_COLUMNS;
import static io.github.summarizer4j.internal.models.rater.RaterNetwork.WORD_COLUMNS;

import ai.djl.ndarray.NDManager;
import io.github.summarizer4j.internal.models.pointer.Ngrams;
import io.github.summarizer4j.internal.models.rater.Lexicon;
import io.github.summarizer4j.internal.models.rater.RaterNetwork;
import io.github.summarizer4j.internal.models.rater.Window;
import io.github.summarizer4j.internal.tensor.Elementwise;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.train.internal.rater.RaterCorpus.Item;
import io.github.summarizer4j.train.internal.torch.TorchInputs;
import java.util.List;
import java.util.Random;

/** The cross-entropy of all that the rater predicts, for each sentence and for each word. */
public record RaterObjective(NDManager manager, Lexicon lexicon) {
  private static final int BATCH_WORDS = 1_500;
  private static final float WORD_WEIGHT = 4;
  private static final float AGAIN_WEIGHT = 0.3f;
  private static final float PAIR_WEIGHT = 0.5f;
  private static final float NEWS_WEIGHT = 0.1f;

  /** A caller's length says less about a summary than the reference's own does. */
  private static final double LENGTH_NOISE = 0.3;

  /** The loss [1] of a batch drawn from a corpus. */
  public Tensor of(RaterNetwork network, RaterCorpus corpus, Random random) {
    List<Item> batch = corpus.batch(BATCH_WORDS, random);
    List<Window> windows = batch.stream().map(Item::window).toList();
    int[] lengths =
        batch.stream()
            .mapToDouble(it -> it.labels().summaryWords())
            .mapToInt(words -> (int) (words * Math.exp(LENGTH_NOISE * random.nextGaussian())))
            .toArray();
    TorchInputs inputs = new TorchInputs(manager);
    Window.feed(windows, lengths, lexicon, inputs);
    Targets sentences = new Targets(batch.size(), Window.height(windows), SENTENCE_COLUMNS);
    Targets words = new Targets(batch.size(), Window.width(windows), WORD_COLUMNS);
    for (int b = 0; b < batch.size(); b++) {
      label(batch.get(b), b, sentences, words);
    }
    RaterNetwork.Logits logits = network.apply(inputs);
    return sentences
        .loss(logits.sentences(), inputs)
        .plus(words.loss(logits.words(), inputs).times(WORD_WEIGHT));
  }

  private static void label(Item item, int b, Targets sentences, Targets words) {
    LabelledText labels = item.labels();
    int[] places = item.window().places();
    for (int k = 0, m = 0; k < places.length; k++) {
      sentences.set(b, k, POINT, labels.points()[places[k]], 1);
      sentences.set(b, k, NEWS, labels.news() ? 1 : 0, NEWS_WEIGHT);
      if (labels.summaryWords() == 0) {
        sentences.set(b, k, LINEAR + POINT, labels.points()[places[k]], 1);
        sentences.set(b, k, LINEAR + ACTION, labels.actions()[places[k]], 1);
      }
      if (labels.caveats().length > 0) {
        sentences.set(b, k, CAVEAT, labels.caveats()[places[k]], 1);
        sentences.set(b, k, LINEAR + CAVEAT, labels.caveats()[places[k]], 1);
      }
      if (labels.actions().length > 0) {
        sentences.set(b, k, ACTION, labels.actions()[places[k]], 1);
      }
      int[] stems = labels.text().stems(places[k]);
      for (int at = 0; at < stems.length && labels.summaryWords() > 0; at++, m++) {
        int uses = labels.uses().getOrDefault(stems[at], 0);
        words.set(b, m, ONCE, uses > 0 ? 1 : 0, 1);
        if (uses > 0) { // A geometric count: every use but the last was followed by another.
          words.set(b, m, AGAIN, (uses - 1f) / uses, AGAIN_WEIGHT * Math.min(uses, 4));
        }
        boolean pair = labels.pairs().contains(Ngrams.key(stems, at, 2));
        words.set(b, m, PAIR, pair ? 1 : 0, PAIR_WEIGHT);
      }
    }
  }

  /**
   * Labels [B, N, columns] and their weights, which are 0 for padding and for what is not known.
   */
  private static final class Targets {
    private final long[] shape;
    private final float[] labels;
    private final float[] weights;
    private int rows;

    Targets(int batch, int length, int columns) {
      shape = new long[] {batch, length, columns};
      labels = new float[batch * length * columns];
      weights = new float[labels.length];
    }

    void set(int b, int row, int column, float label, float weight) {
      int at = (b * (int) shape[1] + row) * (int) shape[2] + column;
      labels[at] = label;
      weights[at] = weight;
      rows += column == 0 ? 1 : 0;
    }

    Tensor loss(Tensor logits, TorchInputs inputs) {
      inputs.floats("labels", labels, shape);
      inputs.floats("weights", weights, shape);
      Tensor errors =
          logits.apply(Elementwise.SOFTPLUS).minus(logits.times(inputs.floats("labels")));
      return errors
          .times(inputs.floats("weights"))
          .reshape(-1)
          .sum(0)
          .times(1f / Math.max(1, rows));
    }
  }
}
