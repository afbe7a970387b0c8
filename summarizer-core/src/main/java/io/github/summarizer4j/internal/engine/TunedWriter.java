package io.github.summarizer4j.internal.engine;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.summarizer4j.Style;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.Summary.Method;
import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.document.English;
import io.github.summarizer4j.internal.document.Passage;
import io.github.summarizer4j.internal.document.RatedText;
import io.github.summarizer4j.internal.document.Ratings;
import io.github.summarizer4j.internal.document.Selection;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.engine.SummaryModel.Capacity;
import io.github.summarizer4j.internal.engine.SummaryModel.Skill;
import io.github.summarizer4j.internal.writing.Guard;
import io.github.summarizer4j.internal.writing.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Has a fine-tuned model write. What it says, in which order and at what length is what it learned,
 * so nothing is edited: only a sentence that contradicts the text gives way to its evidence.
 */
record TunedWriter(
    SummaryModel model, Generator generator, SummaryOptions options, Length limits, Guard guard) {
  /** The general adapter learned summaries of these lengths. */
  private static final int FEWEST_WORDS = 15;

  private static final int MOST_WORDS = 130;

  /** Unasked, it writes up to so many words of an article. */
  private static final int ARTICLE_SUMMARY_WORDS = 60;

  /** Asked for more than this share of a text, it pads. */
  private static final double LARGEST_SHARE = 1 / 3.0;

  /** A sentence that passes a limit is lost, so it is asked for less. */
  private static final double SHARE_OF_LIMIT = 0.9;

  /** It stops early in a summary of several sentences, so it has to write this share of that. */
  private static final double LEAST_SHARE = 0.8;

  /** Words that are read for each word of a summary by sections. */
  private static final int READ_PER_WORD = 4;

  /**
   * Returns nothing where the model has not learned the task, or nothing that it wrote can stand.
   */
  CompletableFuture<Optional<Summary>> write(
      List<SourceSentence> source, RatedText text, Selection selection, Aim aim) {
    if (!knowsTask(text.sentences())) {
      return completedFuture(Optional.empty());
    }
    int words = words(aim, SourceSentence.size(text.sentences()));
    Map<Section, Passage> readings = readings(source, text, selection, words);
    SummaryOptions asked = asked(words, readings.size());
    Rewrites rewrites = new Rewrites();
    List<CompletableFuture<Void>> written = new ArrayList<>();
    readings.forEach(
        (section, passage) ->
            written.add(
                generator.generate(passage, asked).thenAccept(it -> rewrites.add(section, it))));
    return CompletableFuture.allOf(written.toArray(CompletableFuture<?>[]::new))
        .thenApply(all -> guarded(rewrites, source, selection));
  }

  private boolean knowsTask(List<SourceSentence> text) {
    if (options.question().isPresent() || options.style() == Style.ACTION_ITEMS) {
      return false;
    }
    return isGeneral()
        ? 2 * SourceSentence.size(English.sentencesOf(text)) > SourceSentence.size(text)
        : options.style() != Style.TITLE || capacity().summaryWords() <= Writer.ALWAYS_SHORT_WORDS;
  }

  /** A user's model keeps its own length, unless the caller asks for more. */
  private int words(Aim aim, int textWords) {
    boolean askedForMore = options.minWords().isPresent() || options.ratio().isPresent();
    if (options.style() == Style.TITLE) {
      return FEWEST_WORDS;
    }
    if (!isGeneral()) {
      return askedForMore ? aim.least() : capacity().summaryWords();
    }
    double wanted = aim.stated() || aim.grown() ? aim.words() : ARTICLE_SUMMARY_WORDS;
    double borne = Math.max(FEWEST_WORDS, askedForMore ? aim.least() : LARGEST_SHARE * textWords);
    return (int) Math.max(1, Math.min(Math.min(wanted, borne), SHARE_OF_LIMIT * limits.maxWords()));
  }

  /** One reading, unless there are several documents or it would not yield enough words. */
  private Map<Section, Passage> readings(
      List<SourceSentence> source, RatedText text, Selection selection, int words) {
    TunedReading reading = new TunedReading(capacity().tokens(), model::tokenCount);
    int count =
        isGeneral()
            ? (int) Math.ceil(words / (double) MOST_WORDS)
            : Math.round(words / (float) capacity().summaryWords());
    List<Section> sections;
    if (hasSeveralDocuments(source) && options.style() == Style.TITLE) {
      sections = List.of();
    } else if (count > 1 || hasSeveralDocuments(source)) {
      sections = divided(selection, words, Math.max(count, 1));
    } else {
      // A user's model takes no focus, so the selection has to.
      boolean selects = selection.isFocused() && !isGeneral();
      Optional<Passage> whole = selects ? Optional.empty() : reading.whole(source.get(0).source());
      if (whole.isPresent()) {
        return Map.of(new Section(source), whole.get());
      }
      sections =
          List.of(
              selects
                  ? onFocus(reading.best(text, selection), selection)
                  : reading.best(text, selection));
    }
    Map<Section, Passage> readings = new LinkedHashMap<>();
    sections.forEach(it -> readings.put(it, it.passage(/* news= */ false, Ratings.NONE)));
    return readings;
  }

  /** A model pads a scrap, so there are none if most of the best sentences would stand alone. */
  private List<Section> divided(Selection selection, int words, int count) {
    List<SourceSentence> best =
        selection.best(Math.max(READ_PER_WORD * words, capacity().tokens() / 2));
    List<Section> sections =
        Section.divide(best, count, capacity(), model::tokenCount).stream()
            .filter(it -> it.size() > 2 * FEWEST_WORDS)
            .toList();
    return 2 * sections.stream().mapToInt(Section::size).sum() > SourceSentence.size(best)
        ? sections
        : List.of();
  }

  private static Section onFocus(Section section, Selection selection) {
    List<SourceSentence> kept = section.sentences().stream().filter(selection::isOnFocus).toList();
    return kept.isEmpty() ? section : new Section(kept);
  }

  /** The general adapter is told its length, and any other only held to the caller's limits. */
  private SummaryOptions asked(int words, int readings) {
    int parts = Math.max(readings, 1);
    int most = isGeneral() ? Math.max(1, words / parts) : limits.maxWords();
    SummaryOptions.Builder asked = options.toBuilder();
    if (isGeneral() && most >= 2 * FEWEST_WORDS) {
      asked.minWords((int) (LEAST_SHARE * most));
    }
    options.minWords().ifPresent(least -> asked.minWords(Math.min(least / parts, most)));
    return (most == Length.UNLIMITED ? asked : asked.maxWords(most)).build();
  }

  private Optional<Summary> guarded(
      Rewrites rewrites, List<SourceSentence> source, Selection selection) {
    Draft draft = new Draft(guard, limits);
    for (Rewrites.Rewrite written : rewrites.all()) {
      draft.offer(
          guard.contradicts(written.sentence())
              ? evidence(written, draft)
              : List.of(new Statement(written.sentence(), written.origin(), true)));
    }
    // What it chose to say still serves where its own sentence is too long.
    for (Rewrites.Rewrite written : rewrites.all()) {
      if (draft.statements().isEmpty()) {
        draft.offer(draft.shortened(written.origin(), limits.maxWords()));
      }
    }
    if (isGeneral() && options.style() != Style.TITLE) {
      draft.addCaveats(selection);
    }
    List<Sentence> sentences = draft.statements().stream().map(Statement::sentence).toList();
    boolean generated = draft.statements().stream().anyMatch(Statement::generated);
    if (sentences.isEmpty() || (!generated && options.style() == Style.TITLE)) {
      return Optional.empty();
    }
    return Optional.of(
        new Summary(
            options.style() == Style.TITLE ? List.of(Title.bare(sentences.get(0))) : sentences,
            generated ? Method.GENERATED : Method.EXTRACTED,
            Math.min(1, rewrites.wordsRead() / SourceSentence.size(source)),
            hasSeveralDocuments(source) ? Optional.empty() : rewrites.trace(),
            limits.styleOf(options)));
  }

  /** The guard's usual check finds it, but may let the sentence itself stand. */
  private static List<Statement> evidence(Rewrites.Rewrite written, Draft draft) {
    List<Statement> checked = draft.checked(written.sentence(), written.origin());
    return checked.stream()
        .filter(Statement::generated)
        .findFirst()
        .map(it -> draft.quotation(it.origin()))
        .orElse(checked);
  }

  private static boolean hasSeveralDocuments(List<SourceSentence> source) {
    return source.get(0).document() != source.get(source.size() - 1).document();
  }

  private boolean isGeneral() {
    return model.skill() == Skill.GENERAL;
  }

  private Capacity capacity() {
    return model.capacity(/* news= */ false);
  }
}
