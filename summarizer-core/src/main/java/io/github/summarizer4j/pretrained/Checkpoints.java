package io.github.summarizer4j.pretrained;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.engine.SummaryModel;
import io.github.summarizer4j.hub.Hub;
import io.github.summarizer4j.onnx.Graph;
import io.github.summarizer4j.onnx.Int8Backend;
import io.github.summarizer4j.onnx.TransformerBackend;
import io.github.summarizer4j.spi.ModelRequest;
import io.github.summarizer4j.tokens.Pieces;
import io.github.summarizer4j.tokens.Tokenizer;
import io.github.summarizer4j.tokens.TokenizerFiles;
import io.github.summarizer4j.weights.ModelFiles;
import io.github.summarizer4j.weights.QuantizedMatrices;
import io.github.summarizer4j.weights.Weights;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Loads BART and T5 checkpoints as their authors publish them. */
public final class Checkpoints {
  private record Family(
      BiFunction<Config, Set<String>, Architecture> network, Shortcuts shortcuts) {}

  private static final Map<String, Family> FAMILIES =
      Map.of(
          "bart", new Family(Bart::new, Shortcuts.BART), "t5", new Family(T5::new, Shortcuts.T5));

  private Checkpoints() {}

  /** Loads a checkpoint, or throws an error that names its architecture if that is another. */
  public static SummaryModel load(ModelFiles files, ModelRequest request) {
    Shortcuts shortcuts = request.exact() ? Shortcuts.EXACT : familyOf(config(files)).shortcuts();
    return load(files, request, shortcuts, new Hub(System.getenv()).derivedFiles().resolve("int8"));
  }

  /** Throws unless the model's {@code config.json} names BART or T5. */
  public static void checkArchitecture(ModelFiles files) {
    familyOf(config(files));
  }

  static PretrainedModel load(
      ModelFiles files, ModelRequest request, Shortcuts shortcuts, Path int8Cache) {
    Config config = config(files);
    Family family = familyOf(config);
    Generation generation = Generation.read(files, config, request.exact());
    Weights weights = Weights.of(files);
    Architecture network = family.network().apply(config, weights.byName().keySet());
    weights.get(network.outputTable()); // Checks the vocabulary's size before anything rests on it.
    Architecture.Sizes sizes = network.sizes();
    int frequentTokens = Math.min(shortcuts.frequentTokens(), sizes.vocabulary());
    Graphs graphs = new Graphs(network, backends(request, weights, int8Cache), frequentTokens);

    JsonObject definition = TokenizerFiles.definition(files);
    Pieces pieces = pieces(files, definition, sizes.vocabulary());
    Tokenizer tokenizer = new Tokenizer(definition);
    try {
      SourceEncoder encoder =
          new SourceEncoder(
              tokenizer,
              pieces,
              network.openingTokens(),
              generation.prefix(),
              generation.marks().stop(),
              Math.min(shortcuts.sourceTokens(), sizes.sourceTokens()));
      Sessions sessions = new Sessions(graphs, weights, request.threads());
      return new PretrainedModel(sessions, encoder, generation, shortcuts, request.exact());
    } catch (RuntimeException e) {
      tokenizer.close();
      throw e;
    }
  }

  private static Config config(ModelFiles files) {
    return new Config(files.json(ModelFiles.CONFIG), files.toString());
  }

  private static Family familyOf(Config config) {
    String type = config.text("model_type").orElse("unnamed");
    String classes = config.get("architectures", JsonElement::toString).orElse("");
    String name = (type + " " + classes.replace("\"", "")).strip();
    Family family = FAMILIES.get(type);
    // A classifier or a bare encoder has the same type, but writes no text.
    if (family == null
        || classes.matches(".*(Classification|QuestionAnswering|Encoder|Causal).*")) {
      throw config.problem(
          "its architecture is " + name + ", but only BART and T5 generators are supported");
    }
    return family;
  }

  private static Pieces pieces(ModelFiles files, JsonObject definition, int size) {
    try {
      return new Pieces(definition, size);
    } catch (SummarizerException e) {
      throw e;
    } catch (RuntimeException e) {
      throw files.unreadable(ModelFiles.TOKENIZER, new IOException("it holds no vocabulary", e));
    }
  }

  private static Function<Graph, TransformerBackend> backends(
      ModelRequest request, Weights weights, Path int8Cache) {
    if (request.exact() && request.precision() == Precision.INT8) {
      throw new SummarizerException("Exact mode runs in fp32, so it cannot be combined with int8");
    }
    if (request.exact() || request.precision() == Precision.FP32) {
      return graph -> new TransformerBackend(graph, weights);
    }
    QuantizedMatrices matrices = new QuantizedMatrices(int8Cache, Int8Backend.weightLevels());
    return graph -> new Int8Backend(graph, weights, matrices);
  }
}
