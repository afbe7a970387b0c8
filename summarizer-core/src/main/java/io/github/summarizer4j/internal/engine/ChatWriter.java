package io.github.summarizer4j.internal.engine;

import io.github.summarizer4j.Style;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.SummaryOptions;
import io.github.summarizer4j.internal.document.English;
import io.github.summarizer4j.internal.document.RatedText;
import io.github.summarizer4j.internal.document.Selection;
import io.github.summarizer4j.internal.document.SentenceReader;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.document.Terms;
import io.github.summarizer4j.internal.document.WordMeanings;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.writing.Guard;
import io.github.summarizer4j.internal.writing.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Has a chat model write a summary, a title, an answer or action items, and guards each sentence.
 */
final class ChatWriter {
  private static final int TITLE_WORDS = 14;
  private static final int TITLE_READING = 45;

  private static final int ANSWER_READING = 600;
  private static final int ANSWER_WORDS = 60;
  private static final int ITEM_WORDS = 35;

  /** Further action items are quoted, which bounds the work. */
  private static final int MOST_REWORDED_ITEMS = 20;

  /** Without a limit, a summary may overshoot its aim so far to finish a sentence. */
  private static final double SLACK = 1.5;

  private static final int READ_WHOLE_WORDS = 130;
  private static final double READ_PER_WORD = 1.6;

  private static final int CAMP_LABEL_WORDS = 4;
  private static final int SHORTEST_CAMP = 22;

  private static final String DIGEST =
      "Each paragraph is by a different person. Say what most of them agree on. Give a view that few hold one sentence at most.";
  private static final String SAME_LANGUAGE = "Write in the language of the text.";

  private static final Pattern NO_ANSWER =
      Pattern.compile(
          "(?i)\\b(?:text|passage|document|conversation|context|message|e-?mail)\\b.{0,30}(?:\\bnot|n't|\\bno)\\b.{0,20}\\b(?:say|mention|specif|provid|stat|giv|includ|contain|indicat|information)"
              + "|\\bnot (?:\\w+ly )?(?:mentioned|specified|stated|provided|given)\\b");

  private final SummaryModel model;
  private final Generator generator;
  private final SummaryOptions options;
  private final Length limits;
  private final Guard guard;
  private final Consumer<Sentence> listener;
  private final Draft draft;
  private final List<Sentence> told = new ArrayList<>();
  private double wordsRead;
  private boolean foreign;

  /** The listener is given each sentence of the result as soon as it has passed the guard. */
  ChatWriter(
      SummaryModel model,
      Generator generator,
      SummaryOptions options,
      Length limits,
      Guard guard,
      Consumer<Sentence> listener) {
    this.model = model;
    this.generator = generator;
    this.options = options;
    this.limits = limits;
    this.guard = guard;
    this.listener = listener;
    draft = new Draft(guard, limits);
  }

  /** Returns nothing if none of what the model wrote can stand. */
  CompletableFuture<Optional<Summary>> write(
      List<SourceSentence> source,
      RatedText text,
      Selection selection,
      WordMeanings meanings,
      Optional<List<SourceSentence>> answers,
      Aim aim) {
    foreign =
        2 * SourceSentence.size(text.sentences().stream().filter(English::isForeign).toList())
            > SourceSentence.size(text.sentences());
    ChatReading reading =
        new ChatReading(model, text, selection, guard, it -> foreign || !English.isForeign(it));
    int budget = model.capacity(/* news= */ true).tokens();
    List<SourceSentence> first = answers.orElse(List.of());
    CompletableFuture<Boolean> stands;
    if (options.style() == Style.ACTION_ITEMS) {
      stands = actionItems(ActionItems.of(source, text, selection, answers, guard, limits), text);
    } else if (options.style() == Style.TITLE) {
      boolean titled =
          answers.isPresent()
              || (text.sentences().get(0).isHeading()
                  && text.sentences().get(0).size() > 1
                  && options.instruction().isEmpty());
      stands =
          titled
              ? CompletableFuture.completedFuture(false)
              : title(reading.parts(first, TITLE_READING, budget).get(0), meanings);
    } else if (answers.isPresent()) {
      stands = answer(reading.parts(first, ANSWER_READING, budget).get(0), first);
    } else {
      stands = summary(reading, selection, aim, budget);
    }
    return stands.thenApply(
        it -> it ? Optional.of(summary(SourceSentence.size(source))) : Optional.empty());
  }

  private CompletableFuture<Boolean> summary(
      ChatReading reading, Selection selection, Aim aim, int budget) {
    List<SourceSentence> all = reading.text().sentences();
    int words =
        (int)
            (SourceSentence.size(all) <= READ_WHOLE_WORDS
                ? READ_WHOLE_WORDS
                : READ_PER_WORD * aim.words());
    boolean several = all.get(0).document() != all.get(all.size() - 1).document();
    SummaryOptions asked =
        asked(Style.SUMMARY, (int) (SLACK * aim.words()), several ? DIGEST : "").build();
    if (several || options.instruction().isPresent()) {
      // The selection knows neither what many texts agree on, nor what an instruction asks for.
      boolean asksForMore = foreign || selection.isFocused() || options.instruction().isPresent();
      return Camp.among(asksForMore ? List.of() : all, selection, generator)
          .thenCompose(
              camps ->
                  camps.isEmpty()
                      ? freely(reading, asked, budget, this::take)
                      : camp(camps.get(0), reading, aim, budget)
                          .thenCompose(it -> camp(camps.get(1), reading, aim, budget)))
          .thenApply(it -> !told.isEmpty());
    }
    Outline outline = new Outline(selection, guard, limits, aim);
    ChatInput input = read(reading.parts(outline.sources(), words, budget).get(0));
    Consumer<Sentence> follow =
        written ->
            checked(input, written).stream()
                .findFirst()
                .ifPresentOrElse(it -> takeEach(outline.accept(it)), () -> outline.reject(written));
    return generator
        .generate(input.passage(), asked, follow)
        .thenApply(
            it -> {
              takeEach(outline.rest());
              return !told.isEmpty();
            });
  }

  /** Has the model write with no outline to follow, and hands on each sentence that can stand. */
  private CompletableFuture<Void> freely(
      ChatReading reading, SummaryOptions asked, int budget, Consumer<List<Statement>> taker) {
    List<List<SourceSentence>> parts = reading.parts(List.of(), budget, budget);
    return (parts.size() == 1
            ? CompletableFuture.completedFuture(Optional.of(read(parts.get(0))))
            : merged(parts, asked))
        .thenCompose(
            input ->
                CompletableFuture.allOf(
                    input.stream()
                        .map(
                            it ->
                                generator.generate(
                                    it.passage(),
                                    asked,
                                    written -> taker.accept(checked(it, written))))
                        .toArray(CompletableFuture<?>[]::new)));
  }

  /** Gives a camp its share of the summary. Quotations fill what the model leaves of it. */
  private CompletableFuture<Void> camp(Camp camp, ChatReading reading, Aim aim, int budget) {
    int before = told.size();
    int written = draft.words();
    Consumer<List<Statement>> taker =
        group ->
            group.forEach(it -> take(List.of(told.size() == before ? camp.introduced(it) : it)));
    double words = Math.min(limits.maxWords() - 2 * CAMP_LABEL_WORDS, aim.words()) * camp.share();
    SummaryOptions asked =
        asked(Style.SUMMARY, Math.max(SHORTEST_CAMP, (int) words), DIGEST)
            .minWords(0)
            .maxSentences(
                Math.max(1, (int) (Math.min(limits.maxSentences(), aim.words()) * camp.share())))
            .build();
    return freely(reading.only(camp.documents()), asked, budget, taker)
        .thenRun(
            () ->
                reading.only(camp.documents()).best().stream()
                    .takeWhile(
                        it ->
                            told.size() == before
                                || (draft.words() - written + it.size() <= words
                                    && told.size() - before < asked.maxSentences().orElseThrow()))
                    .map(draft::quotation)
                    .filter(it -> it.size() == 1)
                    .forEach(taker));
  }

  private void takeEach(List<Statement> statements) {
    statements.forEach(it -> take(List.of(it)));
  }

  /** The parts' summaries, as one more input. */
  private CompletableFuture<Optional<ChatInput>> merged(
      List<List<SourceSentence>> parts, SummaryOptions asked) {
    List<Statement> statements = new ArrayList<>();
    SummaryOptions brief =
        asked.toBuilder()
            .minWords(0)
            .maxWords((int) (SLACK * model.capacity(true).summaryWords()))
            .build();
    return CompletableFuture.allOf(
            parts.stream()
                .map(this::read)
                .map(
                    input ->
                        generator.generate(
                            input.passage(),
                            brief,
                            written -> statements.addAll(checked(input, written))))
                .toArray(CompletableFuture<?>[]::new))
        .thenApply(
            all ->
                statements.isEmpty()
                    ? Optional.empty()
                    : Optional.of(ChatInput.ofStatements(statements)));
  }

  /**
   * A small model often misses an answer, so where it gives none, those that were {@code found} are
   * quoted.
   */
  private CompletableFuture<Boolean> answer(
      List<SourceSentence> sentences, List<SourceSentence> found) {
    ChatInput input = read(sentences);
    return generator
        .generate(input.passage(), asked(Style.SUMMARY, ANSWER_WORDS, "").maxSentences(1).build())
        .thenApply(
            written -> {
              if (NO_ANSWER.matcher(written.text()).find() || onlyEchoes(written.text(), input)) {
                return false;
              }
              for (Sentence sentence : written.sentences()) {
                if (!take(checked(input, sentence))
                    && found.isEmpty()
                    && !sentence.sourceSpans().isEmpty()) {
                  Rewrites.Rewrite rewrite = input.traceBack(sentence);
                  take(draft.checked(rewrite.sentence(), rewrite.origin()));
                }
              }
              return !told.isEmpty();
            });
  }

  /**
   * "The audit was made by the audit team" takes nothing from the text that the question did not
   * have.
   */
  private boolean onlyEchoes(String answer, ChatInput input) {
    Predicate<String> asked = Terms.knownFrom(Words.lowerCased(options.question().orElse("")));
    Predicate<String> read = Terms.knownFrom(Words.lowerCased(input.passage().text()));
    return Terms.content(Words.lowerCased(answer)).stream().noneMatch(read.and(asked.negate()));
  }

  /**
   * Grounding would take each capitalized word for a name, so a title's words are checked
   * afterwards.
   */
  private CompletableFuture<Boolean> title(List<SourceSentence> sentences, WordMeanings meanings) {
    ChatInput input = read(sentences);
    return generator
        .generate(
            input.passage(),
            asked(Style.TITLE, TITLE_WORDS, "").maxSentences(1).grounded(false).build())
        .thenApply(
            written -> {
              for (Sentence sentence : written.sentences()) {
                String text =
                    Titles.withoutLabel(
                        Titles.inSentenceCase(sentence.text(), input.passage().text()), sentences);
                if (Titles.fits(text, input.passage().text(), sentences, meanings)) {
                  take(checked(input, Title.bare(new Sentence(text, sentence.sourceSpans()))));
                }
              }
              return !told.isEmpty();
            });
  }

  /**
   * The selection finds the tasks, since a small model invents some; the model words each by
   * itself.
   */
  private CompletableFuture<Boolean> actionItems(List<Sentence> items, RatedText text) {
    List<CompletableFuture<Void>> worded = new ArrayList<>();
    for (Sentence item : items) {
      List<SourceSentence> task =
          text.sentences().stream()
              .filter(
                  it ->
                      it.document() == item.document()
                          && item.sourceSpans().stream()
                              .anyMatch(
                                  span ->
                                      span.start() < it.span().end()
                                          && span.end() > it.span().start()))
              .toList();
      Statement quoted =
          new Statement(
              item, task.isEmpty() ? text.sentences().get(0) : task.get(task.size() - 1), false);
      CompletableFuture<Optional<Sentence>> wording =
          worded.size() >= MOST_REWORDED_ITEMS || task.isEmpty()
              ? worded.stream()
                  .reduce((first, second) -> second)
                  .orElse(CompletableFuture.completedFuture(null))
                  .thenApply(all -> Optional.empty())
              : generator
                  .generate(
                      read(task).passage(),
                      asked(Style.ACTION_ITEMS, ITEM_WORDS, "").maxSentences(1).build())
                  .thenApply(it -> it.sentences().stream().findFirst());
      worded.add(
          wording.thenAccept(
              written -> {
                Optional<Statement> reworded =
                    written
                        .filter(it -> Tasks.keeps(it.text(), task))
                        .map(
                            it ->
                                new Statement(
                                    new Sentence(it.text(), item.sourceSpans(), item.document()),
                                    quoted.origin(),
                                    true));
                if (reworded.isEmpty() || !take(List.of(reworded.get()))) {
                  take(List.of(quoted));
                }
              }));
    }
    return CompletableFuture.allOf(worded.toArray(CompletableFuture<?>[]::new))
        .thenApply(all -> true);
  }

  private ChatInput read(List<SourceSentence> sentences) {
    ChatInput input = ChatInput.of(sentences);
    wordsRead += input.words();
    return input;
  }

  /**
   * A model's sentence, if it can stand. One in English is no use for a text in another language.
   */
  private List<Statement> checked(ChatInput input, Sentence written) {
    Rewrites.Rewrite rewrite = input.traceBack(written);
    boolean translated =
        foreign
            && options.instruction().isEmpty()
            && SentenceReader.read(List.of(written.text()), () -> {}).stream()
                .noneMatch(English::isForeign);
    boolean stands = !translated && guard.confirms(rewrite.sentence());

    return stands ? List.of(new Statement(rewrite.sentence(), rewrite.origin(), true)) : List.of();
  }

  private boolean take(List<Statement> group) {
    boolean taken = draft.offer(group);
    tell();
    return taken;
  }

  private void tell() {
    for (Statement statement : draft.statements().subList(told.size(), draft.statements().size())) {
      Sentence sentence = statement.sentence();
      told.add(
          sentence.sourceSpans().isEmpty()
              ? new Sentence(
                  sentence.text(), List.of(statement.origin().span()), sentence.document())
              : sentence);
      listener.accept(told.get(told.size() - 1));
    }
  }

  /** The caller's options for one generation of at most so many words. */
  private SummaryOptions.Builder asked(Style style, int words, String wish) {
    int most =
        Math.max(
            1,
            Math.min(
                words, limits.maxWords() - limits.marker() * Math.min(3, limits.maxWords() / 10)));
    SummaryOptions.Builder asked = options.toBuilder().style(style).maxWords(most);
    options
        .minWords()
        .ifPresent(least -> asked.minWords(style == Style.SUMMARY ? Math.min(least, most / 2) : 0));
    String wishes =
        String.join(" ", wish, foreign ? SAME_LANGUAGE : "", options.instruction().orElse(""))
            .strip();
    return wishes.isEmpty() ? asked : asked.instruction(wishes);
  }

  private Summary summary(int sourceWords) {
    boolean generated = draft.statements().stream().anyMatch(Statement::generated);
    return new Summary(
        told,
        generated ? Summary.Method.GENERATED : Summary.Method.EXTRACTED,
        generated ? Math.min(1, wordsRead / sourceWords) : 1,
        Optional.empty(),
        limits.styleOf(options));
  }
}
