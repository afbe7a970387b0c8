package io.github.summarizer4j.train;

import ai.djl.ndarray.NDManager;
import com.google.gson.JsonObject;
import io.github.summarizer4j.network.NetworkConfig;
import io.github.summarizer4j.network.SourceFeed;
import io.github.summarizer4j.network.TiedEmbedding;
import io.github.summarizer4j.network.Vocabulary;
import io.github.summarizer4j.pointer.ModelConfig;
import io.github.summarizer4j.pointer.SearchConfig;
import io.github.summarizer4j.pointer.SourceReader;
import io.github.summarizer4j.tokens.Tokenizer;
import io.github.summarizer4j.train.corpus.Batches;
import io.github.summarizer4j.train.corpus.CorpusStatistics;
import io.github.summarizer4j.train.corpus.ExampleEncoder;
import io.github.summarizer4j.train.corpus.ExampleStore;
import io.github.summarizer4j.train.torch.ParameterLayout;
import io.github.summarizer4j.train.torch.Torch;
import io.github.summarizer4j.weights.Weight;
import io.github.summarizer4j.weights.Weights;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** One run: learns the vocabulary, encodes the data, trains, and saves the model. */
final class Run {
  /** Lets search run somewhat past the longest summary that training saw. */
  private static final double MAX_LENGTH_MARGIN = 1.3;

  private final Plan plan;
  private final Recipe recipe;
  private final JsonObject identity;
  private final OutputFolder output;
  private final TrainingListener listener;

  Run(Plan plan, Path folder, TrainingListener listener) throws IOException {
    this.plan = plan;
    this.listener = listener;
    recipe = plan.recipe();
    identity = plan.identity();
    output = new OutputFolder(folder, identity);
  }

  Progress run() throws IOException {
    Progress last;
    try (NDManager manager = Torch.start(plan.threads());
        ExampleStore train = new ExampleStore(output.checkpoint().resolve("train.ids"));
        ExampleStore validation = new ExampleStore(output.checkpoint().resolve("validation.ids"))) {
      JsonObject definition = output.tokenizer(this::learnVocabulary);
      Vocabulary vocabulary = new Vocabulary(definition);
      NetworkConfig network = recipe.network().withVocabulary(vocabulary.size());
      try (Tokenizer tokenizer = new Tokenizer(definition)) {
        SourceReader reader = new SourceReader(tokenizer, network);
        ExampleEncoder encoder =
            new ExampleEncoder(tokenizer, vocabulary, reader, recipe.maxTargetTokens());
        plan.validation().encode(encoder, validation, listener::onMessage);
        plan.train().encode(encoder, train, listener::onMessage);
      }
      last = train(manager, network, vocabulary, train, validation);
    }
    output.finish();
    return last;
  }

  private JsonObject learnVocabulary() {
    listener.onMessage("Learning the vocabulary");
    return plan.train().learnVocabulary(recipe.network().vocabulary());
  }

  private Progress train(
      NDManager manager,
      NetworkConfig network,
      Vocabulary vocabulary,
      ExampleStore train,
      ExampleStore validation)
      throws IOException {
    CorpusStatistics statistics = new CorpusStatistics(train, vocabulary.size());
    float[] idf = statistics.inverseDocumentFrequencies();
    ParameterLayout layout = new ParameterLayout(manager, network);
    Weights counted =
        new Weights(
            Map.of(TiedEmbedding.OUTPUT_BIAS, vector(statistics.logFrequencies())), "the corpus");
    Learner learner =
        new Learner(
            layout,
            new Objective(manager, network, new SourceFeed(network, idf)),
            recipe,
            layout.vector(counted, new Random(plan.seed())));
    SearchConfig search = search(statistics, vocabulary);
    listener.onMessage("Training %,d weights on %s".formatted(layout.size(), manager.getDevice()));
    Loop loop =
        new Loop(
            plan,
            learner,
            new Batches(train, recipe.batchSize(), plan.seed()),
            new Batches(validation, recipe.batchSize(), plan.seed()),
            listener);
    Checkpoint.read(output.checkpoint()).ifPresent(loop::resume);
    return loop.run(
        (checkpoint, progress) -> {
          // Half precision halves the file and moves log-probabilities by about 0.001.
          Map<String, Weight> weights = layout.weights(learner.result(), Weight.Type.F16);
          weights.put(SourceFeed.IDF, vector(idf));
          JsonObject provenance = provenance(checkpoint, progress, manager);
          output.save(checkpoint, new ModelConfig(network, search, provenance), weights);
        });
  }

  private SearchConfig search(CorpusStatistics statistics, Vocabulary vocabulary) {
    return recipe
        .search()
        .withLengths(
            statistics.targetLength(recipe.minLengthQuantile()) - 1,
            (int) Math.ceil(MAX_LENGTH_MARGIN * statistics.targetLength(1)),
            statistics.tokensPerWord(vocabulary));
  }

  private JsonObject provenance(Checkpoint checkpoint, Progress progress, NDManager manager) {
    JsonObject provenance = identity.deepCopy();
    provenance.addProperty("device", manager.getDevice().getDeviceType());
    provenance.addProperty("steps", checkpoint.step());
    provenance.addProperty("seconds", Math.round(checkpoint.seconds()));
    provenance.addProperty("epochs", (float) progress.epochs());
    provenance.addProperty("validation_loss", (float) progress.validationLoss().orElseThrow());
    return provenance;
  }

  private static Weight vector(float[] values) {
    return Weight.of(List.of(values.length), Weight.Type.F32, values);
  }
}
