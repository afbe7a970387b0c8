package io.github.summarizer4j.internal.checking;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.models.Classifier;
import io.github.summarizer4j.internal.models.Config;
import io.github.summarizer4j.internal.models.Decoder;
import io.github.summarizer4j.internal.models.Families;
import io.github.summarizer4j.internal.models.TokenBatch;
import io.github.summarizer4j.internal.tensor.Backend;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.tokens.Tokenizer;
import io.github.summarizer4j.internal.tokens.TokenizerFiles;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A checkpoint's probability that a claim follows from a premise. Thread-safe. */
final class Entailment implements AutoCloseable {
  /** One of the forms in which Flan-T5 was taught ANLI (Longpre et al. 2023). */
  private static final String QUESTION =
      "Based on the paragraph above can we conclude that \"%s\"? OPTIONS: - Yes - It's impossible to say - No";

  /** The first token of each answer; the first answer affirms. */
  private static final String ANSWERS = "Yes It No";

  private static final int LEAST_ROOM = 48;

  private final Judge judge;
  private final boolean prompted;
  private final int entailed;

  /** What stands between the premise and the claim. */
  private final List<Integer> separator;

  Entailment(JudgeFiles model) {
    Config config = model.config();
    prompted = isPrompted(config);
    if (prompted) {
      int[] answers = answers(model);
      int start = config.integer("decoder_start_token_id").orElse(0);
      Decoder decoder = (Decoder) model.encoder();
      judge = new Judge(model, (backend, text) -> answer(decoder, backend, text, start, answers));
      entailed = 0;
      separator = List.of();
    } else {
      Classifier classifier = (Classifier) model.encoder();
      entailed = entailedLabel(config);
      judge = new Judge(model, (backend, text) -> classifier.classify(backend, text).softmax());
      List<Integer> closing = judge.template().closing();
      boolean once = config.text("model_type").orElse("").equals("bert");
      separator = once ? closing : Stream.concat(closing.stream(), closing.stream()).toList();
    }
    if (room("") < LEAST_ROOM) {
      judge.close();
      throw config.problem("it reads too few tokens to check a sentence");
    }
  }

  /** Throws unless a model judges entailment. It needs only the model's {@code config.json}. */
  static void checkFamily(ModelFiles files) {
    Config config = Families.config(files);
    if (!isPrompted(config)) {
      entailedLabel(config);
      if (!Set.of("bart", "bert", "roberta").contains(config.text("model_type").orElse(""))) {
        throw noJudge(config);
      }
    }
  }

  /** Chosen on SummEdits' validation rows, where the larger Flan-T5 is the readier to say yes. */
  static double usualThreshold(Config config) {
    return isPrompted(config) && config.size("d_model") >= 1024 ? 0.7 : 0.5;
  }

  Judge judge() {
    return judge;
  }

  /** A sentence as it is or, if it would take most of the model's input, in parts. */
  List<String> claims(String sentence) {
    if (judge.tokens(sentence).size() <= room("") / 3 || sentence.length() < 2) {
      return List.of(sentence);
    }
    int space = sentence.indexOf(' ', sentence.length() / 2);
    int middle = space < 0 ? sentence.length() / 2 : space;
    return Stream.of(sentence.substring(0, middle), sentence.substring(middle))
        .flatMap(it -> claims(it.strip()).stream())
        .toList();
  }

  /** How many tokens a premise may have beside a claim. */
  int room(String claim) {
    return judge.room() - separator.size() - asked(claim).size();
  }

  /** A premise that exceeds its {@link #room} is cut. */
  double of(String premise, String claim) {
    int room = room(claim);
    List<Integer> first =
        Stream.concat(judge.tokens(premise).stream().limit(room), separator.stream()).toList();
    float probability = judge.run(first, asked(claim))[entailed];
    if (Float.isNaN(probability)) {
      throw new SummarizerException("The fact checker's model gave NaN: its weights are damaged");
    }
    return probability;
  }

  @Override
  public void close() {
    judge.close();
  }

  private List<Integer> asked(String claim) {
    return judge.tokens(prompted ? QUESTION.formatted(claim) : claim);
  }

  /** The probabilities [1, 1, answers] of the decoder's first token, among the answers. */
  private static Tensor answer(
      Decoder decoder, Backend backend, TokenBatch text, int start, int[] answers) {
    Tensor zero = text.positions().slice(1, 0, 1);
    TokenBatch first =
        new TokenBatch(
            zero.plus(backend.indices(start)), zero, zero, text.present().slice(1, 0, 1));
    Tensor rows =
        backend.embed(
            decoder.outputTable(),
            backend.indices(Arrays.stream(answers).asLongStream().toArray()));
    return decoder.decode(backend, text, first).matmul(rows.permute(1, 0)).softmax();
  }

  private static int[] answers(JudgeFiles model) {
    try (Tokenizer tokenizer = new Tokenizer(TokenizerFiles.definition(model.files()))) {
      return Stream.of(ANSWERS.split(" ")).mapToInt(it -> tokenizer.encode(it).ids()[0]).toArray();
    }
  }

  /** The first T5, which follows no instruction, is told from Flan-T5 by its lack of gates. */
  private static boolean isPrompted(Config config) {
    return config.text("model_type").orElse("").equals("t5")
        && config.text("feed_forward_proj").orElse("").startsWith("gated");
  }

  private static int entailedLabel(Config config) {
    Config labels = config.section("id2label");
    return labels.values().keySet().stream()
        .filter(id -> labels.text(id).orElse("").matches("(?i)entail(ment|ed|s)?|supported"))
        .mapToInt(Integer::parseInt)
        .findFirst()
        .orElseThrow(() -> noJudge(config));
  }

  private static SummarizerException noJudge(Config config) {
    return config.problem(
        "a fact checker needs Flan-T5, or a BART, BERT or RoBERTa classifier with the label \"entailment\"");
  }
}
