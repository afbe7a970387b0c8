package io.github.summarizer4j.train;

import ai.djl.ndarray.NDManager;
import com.google.gson.JsonObject;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.inference.Rater;
import io.github.summarizer4j.internal.loading.ModelSource;
import io.github.summarizer4j.internal.loading.Prompting;
import io.github.summarizer4j.internal.loading.Tuning;
import io.github.summarizer4j.internal.models.Decoder;
import io.github.summarizer4j.internal.models.Encoder;
import io.github.summarizer4j.internal.models.Families;
import io.github.summarizer4j.internal.models.pointer.ModelConfig;
import io.github.summarizer4j.internal.weights.Adapter;
import io.github.summarizer4j.internal.weights.LowRankUpdate;
import io.github.summarizer4j.internal.weights.ModelFiles;
import io.github.summarizer4j.internal.weights.Weights;
import io.github.summarizer4j.train.internal.corpus.Batches;
import io.github.summarizer4j.train.internal.corpus.ExampleStore;
import io.github.summarizer4j.train.internal.corpus.PairEncoder;
import io.github.summarizer4j.train.internal.corpus.Split;
import io.github.summarizer4j.train.internal.corpus.Tally;
import io.github.summarizer4j.train.internal.corpus.WritingLearner;
import io.github.summarizer4j.train.internal.torch.Torch;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The fine-tuning of a pretrained checkpoint.
 *
 * @param base its weights, without any adapter
 * @param origin tells the weights that training starts from, adapter included, from all others
 */
record TuningJob(
    ModelFiles files,
    Decoder family,
    Weights base,
    String origin,
    Trainable trainable,
    TuningRecipe recipe)
    implements Job {
  private static final Duration USUAL_TIME = Duration.ofMinutes(30);
  private static final int USUAL_RANK = 16;
  private static final int MOST_VALIDATED = 100;
  private static final String CHAT_PROMPT = "Summarize the text.";

  static TuningJob of(ModelSource source, boolean allWeights, Map<String, String> changes) {
    ModelFiles files = source.files();
    Families.checkWritesText(files);
    Weights base = Weights.of(files);
    Decoder family = (Decoder) Families.of(files, base.byName().keySet());
    Adapter earlier = ModelSource.adapter(files, base).orElse(new Adapter(Map.of(), Map.of()));
    int rank =
        earlier.updates().values().stream().mapToInt(LowRankUpdate::rank).max().orElse(USUAL_RANK);
    TuningRecipe recipe =
        TuningRecipe.of(Families.config(files), prompt(files, family), rank, allWeights, changes);
    if (!recipe.allWeights() && !earlier.hasOnlyUpdatesOf(recipe.lora().rank())) {
      throw new SummarizerException(
          "Cannot go on from %s with LoRA of rank %d: it has other ranks, DoRA or whole weights"
              .formatted(files, recipe.lora().rank()));
    }
    Trainable trainable =
        recipe.allWeights()
            ? new AllWeights(files, ModelSource.weights(files, ModelSource.derivedFiles()))
            : new LoraWeights(source, family, base, earlier.updates(), recipe.lora());
    String origin = base.fingerprint() + " " + earlier.checksum();
    return new TuningJob(files, family, base, origin, trainable, recipe);
  }

  @Override
  public JsonObject identity() {
    JsonObject identity = new JsonObject();
    identity.addProperty("checkpoint", origin);
    identity.add("recipe", ModelConfig.JSON.toJsonTree(recipe));
    return identity;
  }

  @Override
  public List<String> modelFiles() {
    return Stream.concat(
            Stream.of(ModelFiles.TUNING, OutputFolder.PAGE), trainable.files().stream())
        .toList();
  }

  @Override
  public Validation train(Plan plan, OutputFolder output, TrainingListener listener)
      throws IOException {
    int threads = plan.threads().getAsInt();
    try (NDManager manager = Torch.start(threads);
        ExampleStore train = new ExampleStore(output.checkpoint().resolve("train.ids"));
        ExampleStore validation = new ExampleStore(output.checkpoint().resolve("validation.ids"));
        Prompting prompting =
            Prompting.of(files, family, tuning(Tuning.Writing.UNKNOWN, new JsonObject()))) {
      Tally tally;
      try (Rater rater = new Rater(ModelFiles.bundled())) {
        int targetTokens =
            Math.min(
                recipe.maxTargetTokens(),
                family.maxTargetTokens() / (family instanceof Encoder ? 1 : 4));
        tally =
            plan.data()
                .encode(
                    recipe.filters(),
                    counts -> new PairEncoder(prompting, rater, targetTokens, counts)::encode,
                    threads,
                    new Split.Stores(train, validation, MOST_VALIDATED),
                    listener::onMessage);
      }
      Tuning.Writing writing =
          WritingLearner.learn(
              plan.data().train(), prompting.encoder().tokenizer(), recipe.beams());
      Tuner tuner =
          new Tuner(manager, this, prompting.usage().onNews().marks().start(), plan.seed());
      listener.onMessage("The model will write about %d words".formatted(writing.usualWords()));
      listener.onMessage(tuner.describe(manager));
      Batches batches = new Batches(train, recipe.batchSize(), 0, plan.seed());
      Budget usual =
          new Budget(
              (long) Math.ceil(recipe.epochs() * batches.perEpoch()), USUAL_TIME.toSeconds());
      Batches heldOut = new Batches(validation, recipe.batchSize(), 0, plan.seed());
      return new Loop(plan.orElse(usual), tuner, batches, heldOut, listener)
          .run(
              output.checkpoint(),
              snapshot -> {
                JsonObject provenance =
                    snapshot.provenance(output.identity(), train.size(), tally, manager);
                output.save(ModelFiles.TUNING, tuning(writing, provenance));
                trainable.save(snapshot, tuner.named(snapshot.model().weights()), output);
              });
    }
  }

  private Tuning tuning(Tuning.Writing writing, JsonObject provenance) {
    return new Tuning(
        Tuning.FORMAT_VERSION,
        base.fingerprint(),
        recipe.prompt(),
        recipe.maxSourceTokens(),
        writing,
        provenance);
  }

  /** The prompt that the checkpoint already knows, if it has one that is the same for all calls. */
  private static String prompt(ModelFiles files, Decoder family) {
    Optional<String> tuned =
        Tuning.read(files).map(Tuning::prompt).filter(it -> !it.equals(Tuning.GENERAL_PROMPTS));
    if (tuned.isPresent() || !(family instanceof Encoder)) {
      return tuned.orElse(CHAT_PROMPT);
    }
    try (Prompting own = Prompting.of(files, family, null)) {
      return own.usage().prompt().of(SummaryOptions.defaults()).before();
    }
  }
}
