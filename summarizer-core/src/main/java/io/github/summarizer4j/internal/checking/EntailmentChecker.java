package io.github.summarizer4j.internal.checking;

import io.github.summarizer4j.FactCheck;
import io.github.summarizer4j.FactChecker;
import io.github.summarizer4j.Span;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.document.SentenceReader;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.document.WordMeanings;
import io.github.summarizer4j.internal.text.Sentences;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Checks each sentence against the passages of the source that come nearest to it. */
public final class EntailmentChecker implements FactChecker {
  /** Flan-T5 learned from prompts of up to 512 tokens, and the cost grows with them. */
  private static final int PREMISE_TOKENS = 400;

  /** A premise is full once so many sentences have not fitted. */
  private static final int MOST_MISSES = 4;

  /**
   * The power of the probability, for a claim with a name or number that the source lacks. It may
   * be a sum or another spelling, so it passes if the model is nearly certain.
   */
  private static final int DOUBT = 4;

  private static final Pattern BULLET = Pattern.compile("(?m)^\\h*+(?:[-*•–]|\\d{1,2}[.)])\\h++");

  private final Entailment entailment;
  private final WordMeanings meanings;
  private final double threshold;
  private final String signature;

  public EntailmentChecker(
      JudgeFiles model, WordMeanings meanings, OptionalDouble threshold, String signature) {
    this.meanings = meanings;
    this.threshold = threshold.orElse(Entailment.usualThreshold(model.config()));
    this.signature = signature + "|threshold:" + this.threshold;
    entailment = new Entailment(model);
  }

  /** Throws unless a model judges entailment. It needs only the model's {@code config.json}. */
  public static void checkFamily(ModelFiles files) {
    Entailment.checkFamily(files);
  }

  @Override
  public FactCheck check(String source, String summary) {
    int longest = Math.max(source.length(), summary.length());
    if (longest > Summarizer.MAX_CHARACTERS) {
      throw new SummarizerException(
          String.format(
              Locale.ROOT,
              "A text to check has %,d characters, and the limit is %,d",
              longest,
              Summarizer.MAX_CHARACTERS));
    }
    Runnable checkpoint = entailment.judge()::checkpoint;
    checkpoint.run();
    Retriever retriever =
        new Retriever(SentenceReader.read(List.of(source), checkpoint), meanings, checkpoint);
    List<String> sentences = sentences(summary);
    Set<String> all = Set.copyOf(sentences);
    return new FactCheck(sentences.stream().map(it -> checked(it, all, retriever)).toList());
  }

  @Override
  public String signature() {
    return signature;
  }

  @Override
  public void close() {
    entailment.close();
  }

  private static List<String> sentences(String summary) {
    String text = BULLET.matcher(summary).replaceAll("\n");
    return Sentences.split(text).stream()
        .map(it -> Words.singleSpaced(it.in(text)))
        .filter(it -> !Words.spans(it).isEmpty())
        .toList();
  }

  private FactCheck.Sentence checked(String sentence, Set<String> summary, Retriever retriever) {
    double support = 1;
    SortedSet<Span> evidence = new TreeSet<>(Comparator.comparingInt(Span::start));
    for (String claim : entailment.claims(sentence)) {
      Retriever.Found found = retriever.find(claim);
      found.evidence().forEach(it -> evidence.add(it.span()));
      if (found.evidence().stream()
          .noneMatch(it -> Quotations.isWithContext(claim, it, retriever.guard(), summary))) {
        double entailed = support(claim, premise(claim, found, retriever));
        support =
            Math.min(support, Math.pow(entailed, retriever.lacksNameOrNumber(claim) ? DOUBT : 1));
      }
    }
    return new FactCheck.Sentence(sentence, support, support >= threshold, List.copyOf(evidence));
  }

  private double support(String claim, String premise) {
    // To the model, all words that it cannot spell are alike.
    boolean hidesWords =
        entailment.judge().unreadable(claim).stream()
            .anyMatch(
                it ->
                    it.codePoints().anyMatch(Character::isLetterOrDigit) && !premise.contains(it));
    return premise.isEmpty() || hidesWords ? 0 : entailment.of(premise, claim);
  }

  private String premise(String claim, Retriever.Found found, Retriever retriever) {
    int room = Math.min(PREMISE_TOKENS, entailment.room(claim));
    Map<Integer, SourceSentence> taken = new HashMap<>();
    Set<Integer> missed = new HashSet<>();
    for (SourceSentence sentence : found.ranked()) {
      if (!taken.containsKey(sentence.index()) && missed.size() < MOST_MISSES) {
        int tokens = entailment.judge().tokens(retriever.premise(List.of(sentence))).size();
        if (tokens <= room || taken.isEmpty()) {
          taken.put(sentence.index(), sentence);
          room -= tokens;
        } else {
          missed.add(sentence.index());
        }
      }
    }
    return retriever.premise(taken.values());
  }
}
