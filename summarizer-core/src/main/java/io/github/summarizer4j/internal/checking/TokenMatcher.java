package io.github.summarizer4j.internal.checking;

import io.github.summarizer4j.BertScorer;
import io.github.summarizer4j.internal.models.Bert;
import io.github.summarizer4j.internal.models.Config;
import io.github.summarizer4j.internal.models.Families;
import io.github.summarizer4j.internal.tensor.Elementwise;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.tokens.Template;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** BERTScore: pairs each token with the nearest of the other text (Zhang et al. 2020). */
public final class TokenMatcher implements BertScorer {
  private final Judge judge;
  private final int width;
  private final String signature;

  public TokenMatcher(JudgeFiles model, int layer, String signature) {
    this.signature = signature;
    int layers = model.config().size("num_hidden_layers");
    if (layer < 1 || layer > layers) {
      throw model.config().problem("it has layers 1 to " + layers + ", and no layer " + layer);
    }
    Bert bert = (Bert) model.encoder();
    width = model.config().size("hidden_size");
    judge =
        new Judge(
            model,
            (backend, text) -> {
              Tensor states = bert.encode(backend, text, layer);
              return states.dividedBy(states.times(states).sum(-1).apply(Elementwise.SQRT));
            });
  }

  /** Throws unless a model is BERT or RoBERTa. It needs only the model's {@code config.json}. */
  public static void checkFamily(ModelFiles files) {
    Config config = Families.config(files);
    if (!Set.of("bert", "roberta").contains(config.text("model_type").orElse(""))) {
      throw config.problem("BERTScore needs a BERT or RoBERTa model");
    }
  }

  @Override
  public Score score(String summary, String reference) {
    List<Integer> first = tokens(summary);
    List<Integer> second = tokens(reference);
    if (first.isEmpty() || second.isEmpty()) {
      return new Score(0, 0);
    }
    float[] rows = judge.run(first, List.of());
    float[] columns = judge.run(second, List.of());
    double[] ofRows = new double[rows.length / width];
    double[] ofColumns = new double[columns.length / width];
    Arrays.fill(ofRows, -1);
    Arrays.fill(ofColumns, -1);
    for (int i = 0; i < ofRows.length; i++) {
      for (int j = 0; j < ofColumns.length; j++) {
        float cosine = 0;
        for (int k = 0; k < width; k++) {
          cosine += rows[i * width + k] * columns[j * width + k];
        }
        ofRows[i] = Math.max(ofRows[i], cosine);
        ofColumns[j] = Math.max(ofColumns[j], cosine);
      }
    }
    return new Score(mean(ofRows), mean(ofColumns));
  }

  @Override
  public String signature() {
    return signature;
  }

  @Override
  public void close() {
    judge.close();
  }

  private List<Integer> tokens(String text) {
    return judge.tokens(text.strip()).stream().limit(judge.room()).toList();
  }

  /** The template's tokens can be matched, but do not count themselves. */
  private double mean(double[] nearest) {
    Template template = judge.template();
    return Arrays.stream(
            nearest, template.opening().size(), nearest.length - template.closing().size())
        .average()
        .orElseThrow();
  }
}
