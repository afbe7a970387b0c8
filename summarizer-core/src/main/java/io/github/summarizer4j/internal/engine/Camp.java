package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.clauses.Phrases;
import io.github.summarizer4j.internal.document.Passage;
import io.github.summarizer4j.internal.document.Selection;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.writing.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/**
 * The writers who are pleased, or those who are not. Given both at once, a small model calls their
 * views "mixed", however few dissent, so it is asked of each text alone and the votes are counted.
 *
 * @param documents those that voted so
 * @param voters how many texts were asked
 */
record Camp(String name, Set<Integer> documents, int voters) {
  private static final String QUESTION = "Is the customer happy or unhappy?";

  private static final Phrases VERDICTS =
      new Phrases(
          """
          good great best excellent perfect nice lovely wonderful amazing fantastic delicious love+ happy pleased
          recommend+ well_made value worth stars bad worst poor terrible awful horrible useless rude hate+ avoid
          disappoint+ waste+ rubbish overpriced""");

  private static final int FEWEST_VOTERS = 4;

  /** More texts are sampled evenly, which bounds the work. */
  private static final int MOST_VOTERS = 40;

  /** A voter is heard by so many words. */
  private static final int BALLOT_WORDS = 50;

  private static final int VOTE_WORDS = 9;

  /** A longer text is no review. */
  private static final int LONGEST_OPINION = 400;

  /** Returns both camps, the larger first, or none unless the texts are opinions that differ. */
  static CompletableFuture<List<Camp>> among(
      List<SourceSentence> sentences, Selection selection, Generator generator) {
    List<List<SourceSentence>> texts =
        List.copyOf(
            sentences.stream()
                .collect(
                    Collectors.groupingBy(
                        SourceSentence::document, TreeMap::new, Collectors.toList()))
                .values());
    if (texts.size() < FEWEST_VOTERS
        || 2 * texts.stream().filter(Camp::isOpinion).count() < texts.size()) {
      return CompletableFuture.completedFuture(List.of());
    }
    int voters = Math.min(texts.size(), MOST_VOTERS);
    Camp pleased = new Camp("Pleased", new HashSet<>(), voters);
    Camp unhappy = new Camp("Unhappy", new HashSet<>(), voters);

    SummaryOptions asked =
        SummaryOptions.builder()
            .question(QUESTION)
            .maxWords(VOTE_WORDS)
            .maxSentences(1)
            .grounded(false)
            .build();
    CompletableFuture<?>[] votes = new CompletableFuture<?>[voters];
    for (int i = 0; i < voters; i++) {
      List<SourceSentence> text = texts.get((int) ((long) i * texts.size() / voters));
      votes[i] =
          generator
              .generate(ballot(text, selection), asked)
              .thenAccept(
                  answer -> {
                    List<String> words = Words.lowerCased(answer.text());
                    if (words.contains("customer") && !words.contains("text")) {
                      boolean happy = words.contains("happy") && !words.contains("not");
                      (happy ? pleased : unhappy).documents().add(text.get(0).document());
                    }
                  });
    }
    return CompletableFuture.allOf(votes)
        .thenApply(
            all ->
                pleased.share() == 0
                        || unhappy.share() == 0
                        || pleased.share() + unhappy.share() <= 0.5
                    ? List.of()
                    : pleased.share() >= unhappy.share()
                        ? List.of(pleased, unhappy)
                        : List.of(unhappy, pleased));
  }

  double share() {
    return documents.size() / (double) voters;
  }

  /** Its first sentence says how large it is. */
  Statement introduced(Statement statement) {
    Sentence sentence = statement.sentence();
    String text = name + " (" + documents.size() + " of " + voters + "): " + sentence.text();
    return new Statement(
        new Sentence(text, sentence.sourceSpans(), sentence.document()),
        statement.origin(),
        statement.generated());
  }

  /** The model would find a happy customer in the news too, so a text has to pass a verdict. */
  private static boolean isOpinion(List<SourceSentence> text) {
    return SourceSentence.size(text) <= LONGEST_OPINION
        && text.stream().allMatch(it -> it.context().speaker().isEmpty())
        && text.stream().anyMatch(it -> VERDICTS.occurIn(it.words()));
  }

  private static Passage ballot(List<SourceSentence> text, Selection selection) {
    List<SourceSentence> heard = new ArrayList<>();
    for (SourceSentence sentence :
        text.stream()
            .sorted(Comparator.comparingDouble(it -> -selection.rating(it).point()))
            .toList()) {
      if (SourceSentence.size(heard) < BALLOT_WORDS) {
        heard.add(sentence);
      }
    }
    return ChatInput.of(heard).passage();
  }
}
