package io.github.summarizer4j.internal.loading;

import com.google.gson.JsonObject;
import io.github.summarizer4j.Device;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.generation.NetworkModel;
import io.github.summarizer4j.internal.generation.Shortcuts;
import io.github.summarizer4j.internal.generation.Usage;
import io.github.summarizer4j.internal.inference.Arithmetic;
import io.github.summarizer4j.internal.inference.Batching;
import io.github.summarizer4j.internal.inference.Drafts;
import io.github.summarizer4j.internal.inference.EncoderDecoderRuntime;
import io.github.summarizer4j.internal.inference.LanguageModelRuntime;
import io.github.summarizer4j.internal.inference.Network;
import io.github.summarizer4j.internal.inference.PointerRuntime;
import io.github.summarizer4j.internal.inference.TransformerGraphs;
import io.github.summarizer4j.internal.models.Decoder;
import io.github.summarizer4j.internal.models.Encoder;
import io.github.summarizer4j.internal.models.Families;
import io.github.summarizer4j.internal.models.Family;
import io.github.summarizer4j.internal.models.pointer.CommonWords;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import io.github.summarizer4j.internal.onnx.Processor;
import io.github.summarizer4j.internal.tokens.Pieces;
import io.github.summarizer4j.internal.tokens.Tokenizer;
import io.github.summarizer4j.internal.tokens.TokenizerFiles;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.Weights;
import io.github.summarizer4j.internal.writing.Lexicon;
import io.github.summarizer4j.internal.writing.SentenceEncoder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;

/** Builds a model from its files, as its family requires. */
public record ModelLoader(
    Processor processor, Precision precision, int threads, boolean exact, Path int8Cache) {
  /** A chat model rewords, so after one shared token a guess seldom pays for its row. */
  private static final int CHAT_SHORTEST_COPY = 2;

  public ModelLoader {
    precision = exact && precision == Precision.AUTO ? Precision.FP32 : precision;
  }

  public NetworkModel load(ModelFiles files) {
    return load(files, UnaryOperator.identity());
  }

  /** The same, with a change to the model's own usage. */
  public NetworkModel load(ModelFiles files, UnaryOperator<Usage> change) {
    Families.checkWritesText(files);
    Weights weights = ModelSource.weights(files, int8Cache);
    Family family = Families.of(files, weights.byName().keySet());
    JsonObject definition = TokenizerFiles.definition(files);
    Deque<Runnable> undo = new ArrayDeque<>();
    try {
      return family instanceof Family.PointerGenerator pointer
          ? pointer(files, pointer.config(), weights, definition, change, undo)
          : transformer(files, (Decoder) family, weights, definition, change, undo);
    } catch (RuntimeException e) {
      undo.forEach(Runnable::run);
      throw e;
    }
  }

  private NetworkModel pointer(
      ModelFiles files,
      ModelConfig config,
      Weights weights,
      JsonObject definition,
      UnaryOperator<Usage> change,
      Deque<Runnable> undo) {
    if (precision == Precision.INT4) {
      throw new SummarizerException(
          "Four bits are for pretrained Transformers, and not for " + files);
    }
    Usage usage = change.apply(Usage.of(config.search(), files.isBundled(), exact));
    Pieces pieces = pieces(files, definition, config.network().vocabulary());
    // A model that keeps to clauses adds no word of its own.
    List<String> common = usage.keepsClauses() ? List.of() : CommonWords.read(files).words();
    Tokenizer tokenizer = new Tokenizer(definition);
    undo.push(tokenizer::close);
    // A step that scores the whole vocabulary gains little from int8.
    boolean int8 =
        precision == Precision.INT8
            || (precision == Precision.AUTO
                && usage.keepsClauses()
                && processor.device() == Device.CPU);
    PointerRuntime network =
        new PointerRuntime(config.network(), weights, processor, int8, threads);
    undo.push(network::close);
    network.loadDecoder(!usage.keepsClauses());
    return new NetworkModel(
        network,
        new SentenceEncoder(tokenizer, config.network()),
        pieces,
        Lexicon.commonWords(common),
        usage);
  }

  private NetworkModel transformer(
      ModelFiles files,
      Decoder family,
      Weights weights,
      JsonObject definition,
      UnaryOperator<Usage> change,
      Deque<Runnable> undo) {
    weights.get(family.outputTable()); // Checks the vocabulary's size before anything rests on it.
    Pieces pieces = pieces(files, definition, family.vocabulary());
    Tuning tuning = Tuning.read(files).orElse(null);
    Prompting prompting = Prompting.of(files, family, definition, pieces, tuning, exact);
    undo.push(prompting::close);
    Usage usage = change.apply(prompting.usage());
    Device device = processor.device();
    Shortcuts shortcuts = device == Device.CUDA ? usage.shortcuts().onGpu() : usage.shortcuts();
    Arithmetic arithmetic = Arithmetic.of(precision, device, family);
    Batching batching = Batching.of(device, threads, weights.count(), arithmetic, exact);
    TransformerGraphs graphs =
        new TransformerGraphs(
            family,
            arithmetic.backends(family, weights, int8Cache),
            device,
            Math.min(shortcuts.frequentTokens(), pieces.size()),
            usage.onNews().repetition().penalty() != 1);
    Network network =
        family instanceof Encoder
            ? new EncoderDecoderRuntime(
                graphs, weights, pieces, processor, batching, new Drafts(shortcuts.draftRows(), 1))
            : new LanguageModelRuntime(
                graphs,
                weights,
                processor,
                batching,
                new Drafts(shortcuts.draftRows(), CHAT_SHORTEST_COPY));
    Lexicon known = Lexicon.commonWords(pieces);
    Lexicon common = family instanceof Encoder ? known : known.opened();
    return new NetworkModel(
        network,
        prompting.encoder(),
        pieces,
        tuning == null ? common : common.with(tuning.writing().ownWords()),
        usage);
  }

  static Pieces pieces(ModelFiles files, JsonObject definition, int size) {
    try {
      return new Pieces(definition, size);
    } catch (SummarizerException e) {
      throw e;
    } catch (RuntimeException e) {
      throw files.unreadable(ModelFiles.TOKENIZER, new IOException("it holds no vocabulary", e));
    }
  }
}
