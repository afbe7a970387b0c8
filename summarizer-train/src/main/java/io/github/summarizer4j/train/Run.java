package io.github.summarizer4j.train;

import ai.djl.ndarray.NDManager;
import com.google.gson.JsonObject;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.internal.models.pointer.CommonWords;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import io.github.summarizer4j.internal.models.pointer.NetworkConfig;
import io.github.summarizer4j.internal.models.pointer.PointerNetwork;
import io.github.summarizer4j.internal.models.pointer.SearchConfig;
import io.github.summarizer4j.internal.models.pointer.SourceFeed;
import io.github.summarizer4j.internal.models.pointer.TiedEmbedding;
import io.github.summarizer4j.internal.tokens.Pieces;
import io.github.summarizer4j.internal.tokens.Tokenizer;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.Weight;
import io.github.summarizer4j.internal.weights.Weights;
import io.github.summarizer4j.train.internal.corpus.Batches;
import io.github.summarizer4j.train.internal.corpus.CommonWordLearner;
import io.github.summarizer4j.train.internal.corpus.CorpusStatistics;
import io.github.summarizer4j.train.internal.corpus.ExampleEncoder;
import io.github.summarizer4j.train.internal.corpus.ExampleStore;
import io.github.summarizer4j.train.internal.corpus.Split;
import io.github.summarizer4j.train.internal.corpus.Tally;
import io.github.summarizer4j.train.internal.corpus.VocabularyLearner;
import io.github.summarizer4j.train.internal.torch.ParameterLayout;
import io.github.summarizer4j.train.internal.torch.Torch;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of a pointer network: learns the vocabulary, encodes the data, trains, and saves. */
final class Run {
  private static final int VOCABULARY_ROWS = 24_000;

  private final Plan plan;
  private final Recipe recipe;
  private final @Nullable BaseModel base;
  private final OutputFolder output;
  private final TrainingListener listener;
  private final int threads;

  Run(PointerJob job, Plan plan, OutputFolder output, TrainingListener listener) {
    this.plan = plan;
    this.output = output;
    this.listener = listener;
    recipe = job.recipe();
    base = job.base();
    threads = plan.threads().getAsInt();
  }

  Validation run() throws IOException {
    try (NDManager manager = Torch.start(threads);
        ExampleStore train = new ExampleStore(output.checkpoint().resolve("train.ids"));
        ExampleStore validation = new ExampleStore(output.checkpoint().resolve("validation.ids"))) {
      JsonObject definition = output.keep(ModelFiles.TOKENIZER, this::tokenizer);
      output.keep(CommonWords.FILE, this::commonWords);
      Pieces vocabulary =
          new Pieces(
              definition, definition.getAsJsonObject("model").getAsJsonObject("vocab").size());
      NetworkConfig network = recipe.network().withVocabulary(vocabulary.size());
      Tally tally;
      try (Tokenizer tokenizer = new Tokenizer(definition)) {
        tally =
            plan.data()
                .encode(
                    recipe.filters(),
                    counts ->
                        new ExampleEncoder(
                                tokenizer, vocabulary, network, recipe.maxTargetTokens(), counts)
                            ::encode,
                    threads,
                    new Split.Stores(train, validation, Integer.MAX_VALUE),
                    listener::onMessage);
      }
      return train(manager, network, vocabulary, train, validation, tally);
    }
  }

  private JsonObject tokenizer() {
    if (base != null) {
      return base.files().json(ModelFiles.TOKENIZER);
    }
    listener.onMessage("Learning the vocabulary");
    NetworkConfig network = recipe.network();
    try (Stream<Example> rows = plan.data().train().sample(VOCABULARY_ROWS)) {
      Stream<String> texts =
          rows.map(row -> network.cleaning().withoutMarkup(row.document() + "\n" + row.summary()));
      return recipe.wholeWords()
          ? VocabularyLearner.wholeWords(texts, network.vocabulary())
          : VocabularyLearner.wordPieces(texts, network.vocabulary());
    }
  }

  private JsonObject commonWords() {
    try (Stream<Example> rows = plan.data().train().sample(VOCABULARY_ROWS)) {
      Set<String> words = new TreeSet<>(CommonWordLearner.learn(rows));
      if (base != null
          && (base.files().has(CommonWords.FILE) || !base.config().search().keepClauses())) {
        words.addAll(CommonWords.read(base.files()).words());
      }
      return ModelConfig.JSON.toJsonTree(new CommonWords(List.copyOf(words))).getAsJsonObject();
    }
  }

  private Validation train(
      NDManager manager,
      NetworkConfig network,
      Pieces vocabulary,
      ExampleStore train,
      ExampleStore validation,
      Tally tally)
      throws IOException {
    CorpusStatistics statistics = new CorpusStatistics(train, vocabulary);
    Weights given = given(statistics, vocabulary);
    Weight idf = given.get(SourceFeed.idf(network));
    ParameterLayout<PointerNetwork> layout = Learner.layout(manager, network);
    Learner learner =
        new Learner(
            layout,
            new Objective(manager, network, new SourceFeed(network, idf.floats())),
            recipe,
            layout.vector(given, recipe.initialDeviation(), new Random(plan.seed())));
    Style style = Style.of(statistics, plan.data().train());
    SearchConfig search = style.search(recipe);
    listener.onMessage(style.describe(search));
    listener.onMessage("Training %,d weights on %s".formatted(layout.size(), manager.getDevice()));
    Loop loop = new Loop(plan, learner, batches(train), batches(validation), listener);
    return loop.run(
        output.checkpoint(),
        snapshot -> {
          // Half precision halves the file and moves log-probabilities by about 0.001.
          Map<String, Weight> weights = layout.weights(snapshot.model().weights(), Weight.Type.F16);
          weights.put(SourceFeed.IDF, idf);
          JsonObject provenance =
              snapshot.provenance(output.identity(), train.size(), tally, manager);
          output.save(snapshot, ModelFiles.WEIGHTS, weights);
          output.save(ModelFiles.CONFIG, new ModelConfig(network, search, provenance));
        });
  }

  private Batches batches(ExampleStore examples) {
    return new Batches(examples, recipe.batchSize(), recipe.batchTokens(), plan.seed());
  }

  /** The weights that do not start at random: a base model's, and those that counting gives. */
  private Weights given(CorpusStatistics statistics, Pieces vocabulary) {
    Weights start =
        base == null
            ? new Weights(
                Map.of(SourceFeed.IDF, vector(statistics.inverseDocumentFrequencies())),
                "the corpus")
            : Weights.of(base.files());
    Map<String, Weight> weights = new HashMap<>(start.byName());
    if (recipe.biasFromCounts()) {
      weights.compute(
          TiedEmbedding.OUTPUT_BIAS,
          (name, old) ->
              vector(
                  statistics.logFrequencies(
                      old == null ? new float[vocabulary.size()] : old.floats())));
    }
    return new Weights(weights, start.origin());
  }

  private static Weight vector(float[] values) {
    return Weight.of(List.of(values.length), Weight.Type.F32, values);
  }
}
