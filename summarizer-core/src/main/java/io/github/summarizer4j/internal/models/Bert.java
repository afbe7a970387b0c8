package io.github.summarizer4j.internal.models;

import io.github.summarizer4j.internal.layers.Attention;
import io.github.summarizer4j.internal.layers.Block;
import io.github.summarizer4j.internal.layers.FeedForward;
import io.github.summarizer4j.internal.layers.Linear;
import io.github.summarizer4j.internal.layers.Norm;
import io.github.summarizer4j.internal.layers.Residual;
import io.github.summarizer4j.internal.layers.Stack;
import io.github.summarizer4j.internal.tensor.Backend;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * BERT (Devlin et al. 2019): an encoder with learned positions and segments, and a norm after each
 * sublayer.
 */
public class Bert implements Classifier {
  final Checkpoint checkpoint;
  final int hidden;
  private final Config config;
  private final String root;
  private final int firstPosition;

  Bert(Checkpoint checkpoint) {
    this(checkpoint, "bert.", 0);
  }

  Bert(Checkpoint checkpoint, String prefix, int firstPosition) {
    this.checkpoint = checkpoint;
    this.firstPosition = firstPosition;
    config = checkpoint.config();
    root = checkpoint.root(prefix);
    hidden = config.size("hidden_size");
    if (!config.text("position_embedding_type").orElse("absolute").equals("absolute")) {
      throw config.problem("only the position_embedding_type absolute is supported");
    }
  }

  @Override
  public int maxSourceTokens() {
    return config.size("max_position_embeddings", 512) - firstPosition;
  }

  @Override
  public Parameter encoderTable() {
    return table("word", config.size("vocab_size"));
  }

  @Override
  public Tensor encode(Backend backend, TokenBatch source) {
    return encode(backend, source, config.size("num_hidden_layers"));
  }

  /** The states [B, S, D] after the first layers. */
  public Tensor encode(Backend backend, TokenBatch source, int layers) {
    int segments = config.size("type_vocab_size", 2);
    Tensor segment = segments == 1 ? backend.indices(0) : source.segments();
    Tensor words =
        backend
            .embed(encoderTable(), source.ids())
            .plus(backend.embed(table("token_type", segments), segment));
    return source.encoded(encoder(backend, layers), words);
  }

  @Override
  public Stack encoder(Backend backend) {
    return encoder(backend, config.size("num_hidden_layers"));
  }

  private Stack encoder(Backend backend, int layers) {
    int heads = config.size("num_attention_heads");
    int inner = config.size("intermediate_size");
    UnaryOperator<Tensor> activation = config.activation(config.text("hidden_act").orElse("gelu"));
    List<Block> blocks = new ArrayList<>();
    for (int layer = 0; layer < layers; layer++) {
      String name = root + "encoder.layer." + layer;
      String self = name + ".attention.self";
      Attention attention =
          Attention.of(
              backend,
              hidden,
              heads,
              self + ".query",
              self + ".key",
              self + ".value",
              name + ".attention.output.dense");
      FeedForward network =
          FeedForward.of(
              backend,
              hidden,
              inner,
              activation,
              name + ".intermediate.dense",
              name + ".output.dense");
      blocks.add(
          new Block(
              new Residual<>(norm(backend, name + ".attention.output"), false, attention),
              null,
              new Residual<>(norm(backend, name + ".output"), false, network)));
    }
    Parameter places = table("position", maxSourceTokens() + firstPosition);
    Norm norm = norm(backend, root + "embeddings");
    return new Stack(
        backend,
        (words, positions) ->
            norm.apply(
                words.plus(backend.embed(places, positions.plus(backend.indices(firstPosition))))),
        null,
        null,
        blocks,
        Norm.NONE,
        config.number("hidden_dropout_prob", 0.1));
  }

  @Override
  public Tensor classify(Backend backend, TokenBatch text) {
    return classify(backend, text, root + "pooler.dense", "classifier");
  }

  /** The head takes the first token's state. */
  final Tensor classify(Backend backend, TokenBatch text, String pooler, String output) {
    Tensor first = encode(backend, text).slice(1, 0, 1).squeeze(1);
    Tensor pooled = Linear.of(backend, pooler, hidden, hidden).apply(first).tanh();
    return Linear.of(backend, output, hidden, checkpoint.labels()).apply(pooled);
  }

  /** Google's own checkpoints call a norm's weights gamma and beta. */
  private Norm norm(Backend backend, String owner) {
    String name = owner + ".LayerNorm";
    float epsilon = config.number("layer_norm_eps", 1e-12);
    if (!checkpoint.weightNames().contains(name + ".gamma")) {
      return Norm.layer(backend, name, hidden, epsilon);
    }
    Tensor gain = backend.parameter(Parameter.stored(name + ".gamma", hidden));
    Tensor bias = backend.parameter(Parameter.stored(name + ".beta", hidden));
    return x -> backend.layerNorm(x, hidden, gain, bias, epsilon);
  }

  private Parameter table(String kind, int rows) {
    return Parameter.stored(root + "embeddings." + kind + "_embeddings.weight", rows, hidden);
  }
}
