package io.github.summarizer4j.eval;

import io.github.summarizer4j.BertScorer;
import io.github.summarizer4j.FactCheck;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.Trace;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.internal.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes every {@link Metric} of one summary. Only ROUGE stems words. */
record Measurer(
    Rouge rouge,
    int copyThreshold,
    @Nullable FactChecker checker,
    @Nullable BertScorer bertScorer,
    List<Metric> own) {
  private static final int WHOLE_SENTENCE_PERCENT = 90;

  // The order of texts in the n-gram tables.
  private static final int SUMMARY = 0;
  private static final int SOURCE = 1;
  private static final int FIRST_REFERENCE = 2;

  ScoredExample measure(Example example, String summary, Optional<Trace> trace) {
    try {
      return measureAll(example, summary, trace);
    } catch (SummarizerException e) {
      throw new SummarizerException("Example " + example.id() + ": " + e.getMessage(), e);
    }
  }

  private ScoredExample measureAll(Example example, String summary, Optional<Trace> trace) {
    Map<Metric, Ratio> ratios = new HashMap<>();
    RougeScores scores =
        example.references().isEmpty()
            ? RougeScores.UNDEFINED
            : measureAgainstReferences(summary, example.references(), ratios);
    own.forEach(metric -> ratios.put(metric, metric.measure(example, summary)));
    ratios.put(Metric.WORDS, Ratio.of(Words.count(summary)));

    Lexicon lexicon = new Lexicon(false);
    List<String> sentences = Passage.summarySentences(summary);
    Passage written = new Passage(sentences, lexicon);
    Passage source = new Passage(Passage.sentences(example.document()), lexicon);
    List<int[]> texts = new ArrayList<>(List.of(written.words, source.words));
    example.references().forEach(reference -> texts.add(lexicon.ids(reference)));
    measureNGrams(NGrams.unigrams(lexicon, texts.toArray(int[][]::new)), texts, ratios);

    List<String> unsupported = List.of();
    if (source.words.length > 0) {
      measureCopying(written, source, new Lcs(lexicon), ratios);
      unsupported = UnsupportedTerms.find(sentences, example.document());
      ratios.put(Metric.UNSUPPORTED, Ratio.of(unsupported.size()));
      ratios.put(
          Metric.COMPRESSION, Ratio.share(Words.count(summary), Words.count(example.document())));
    }
    double[] betas =
        trace.stream().flatMap(t -> t.steps().stream()).mapToDouble(Trace.Step::beta).toArray();
    ratios.put(Metric.BETA, new Ratio(Arrays.stream(betas).sum(), betas.length));
    Optional<FactCheck> check = Optional.empty();
    if (checker != null && !example.document().isBlank()) {
      check = Optional.of(checker.check(example.document(), summary));
      int all = check.get().sentences().size();
      ratios.put(Metric.FAITHFULNESS, new Ratio(all - check.get().unsupported().size(), all));
    }
    return new ScoredExample(example, summary, scores, ratios, unsupported, check, betas, trace);
  }

  String signature(Metric metric) {
    String key = metric.key();
    return switch (key) {
      case "rouge1", "rouge2", "rougeL", "rougeLsum" -> rouge.signature(key.replace("rouge", ""));
      case "bertScore" -> bertScorer == null ? key : key + "|" + bertScorer.signature();
      case "faithfulness" -> checker == null ? key : key + "|" + checker.signature();
      case "copyRate" -> key + "|stem:none|lcs>" + copyThreshold;
      case "wholeSentenceRate" -> key + "|stem:none|lcs>=" + WHOLE_SENTENCE_PERCENT + "%";
      case "words", "compression" -> key + "|split:space";
      case "unsupported", "beta" -> key;
      default -> metric.isBuiltIn() ? key + "|stem:none" : key;
    };
  }

  private RougeScores measureAgainstReferences(
      String summary, List<String> references, Map<Metric, Ratio> ratios) {
    RougeScores scores = rouge.score(summary, references);
    ratios.put(Metric.ROUGE_1, Ratio.of(scores.rouge1().f1()));
    ratios.put(Metric.ROUGE_2, Ratio.of(scores.rouge2().f1()));
    ratios.put(Metric.ROUGE_L, Ratio.of(scores.rougeL().f1()));
    ratios.put(Metric.ROUGE_LSUM, Ratio.of(scores.rougeLsum().f1()));
    if (bertScorer != null) {
      double best = -1;
      for (String reference : references) {
        best = Math.max(best, bertScorer.score(summary, reference).f1());
      }
      ratios.put(Metric.BERT_SCORE, Ratio.of(best));
    }
    return scores;
  }

  private static void measureNGrams(NGrams unigrams, List<int[]> texts, Map<Metric, Ratio> ratios) {
    NGrams ngrams = unigrams;
    for (int n = 1; n <= Metric.LONGEST_NGRAM; n++) {
      ngrams = n == 1 ? ngrams : ngrams.longer();
      int[] distinct = ngrams.distinct(SUMMARY);
      int repeats = ngrams.of(SUMMARY).length - distinct.length;
      ratios.put(Metric.repetition(n), Ratio.share(repeats, texts.get(SUMMARY).length));
      if (texts.size() > FIRST_REFERENCE) {
        ratios.put(
            Metric.referenceNovelty(n), novelty(distinct, ngrams, FIRST_REFERENCE, texts.size()));
      }
      if (texts.get(SOURCE).length > 0) {
        ratios.put(Metric.novelty(n), novelty(distinct, ngrams, SOURCE, SOURCE + 1));
      }
    }
  }

  private static Ratio novelty(int[] distinct, NGrams ngrams, int fromText, int toText) {
    List<int[]> counts = IntStream.range(fromText, toText).mapToObj(ngrams::counts).toList();
    long novel =
        Arrays.stream(distinct).filter(id -> counts.stream().allMatch(c -> c[id] == 0)).count();
    return Ratio.share((double) novel, distinct.length);
  }

  private void measureCopying(Passage written, Passage source, Lcs lcs, Map<Metric, Ratio> ratios) {
    int copied = 0;
    int whole = 0;
    for (int[] sentence : written.sentences) {
      boolean isCopied = false;
      boolean isWhole = false;
      for (int[] original : source.sentences) {
        long common = lcs.length(sentence, original);
        isCopied |= common > copyThreshold;
        isWhole |= 100 * common >= (long) WHOLE_SENTENCE_PERCENT * original.length;
      }
      copied += isCopied ? 1 : 0;
      whole += isWhole ? 1 : 0;
    }
    ratios.put(Metric.COPY_RATE, new Ratio(copied, written.sentences.size()));
    ratios.put(Metric.WHOLE_SENTENCE_RATE, new Ratio(whole, written.sentences.size()));
  }
}
