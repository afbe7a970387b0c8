package io.github.summarizer4j.benchmarks;

import com.google.gson.Gson;
import io.github.summarizer4j.data.Datasets;
import io.github.summarizer4j.data.Example;
import io.github.summarizer4j.internal.document.Passage;
import io.github.summarizer4j.internal.engine.TunedReading;
import io.github.summarizer4j.internal.inference.Rater;
import io.github.summarizer4j.internal.loading.GeneralPrompts;
import io.github.summarizer4j.internal.text.PorterStemmer;
import io.github.summarizer4j.internal.text.Sentences;
import io.github.summarizer4j.internal.text.StopWords;
import io.github.summarizer4j.internal.text.Words;
import io.github.summarizer4j.internal.tokens.Tokenizer;
import io.github.summarizer4j.internal.tokens.TokenizerFiles;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the general adapter's training rows, each with its prompt and as the model will read it:
 * DATA OUTPUT.jsonl. DATA holds kinds/KIND/train.jsonl.xz and cnndm/train-cnn-0.jsonl.xz.
 */
public final class GeneralExamples {
  /** Fewer than the model reads in use, since a step's time grows with them. */
  private static final int SOURCE_TOKENS = 352;

  /**
   * Some rows of a dataset.
   *
   * @param column holds the summaries
   * @param support the least share of a summary sentence's content words that the text must have
   */
  private record Part(String file, String column, int rows, double support) {
    Part(String kind, int rows, double support) {
      this("kinds/" + kind + "/train.jsonl.xz", "summary", rows, support);
    }
  }

  private static final List<Part> PARTS =
      List.of(
          new Part("support", 400, 0.25),
          new Part("email", 215, 0.3),
          new Part("meetings", 162, 0.2),
          new Part("meeting-topics", 300, 0.35),
          new Part("clinic", 600, 0.35),
          new Part("questions", 500, 0.3),
          new Part("abstracts", 400, 0.45),
          new Part("papers", 200, 0.5),
          new Part("reviews", 174, 0.3),
          new Part("kinds/abstracts/train.jsonl.xz", "title", 150, 0.6),
          new Part("cnndm/train-cnn-0.jsonl.xz", "highlights", 150, 0.7));

  private static final Pattern SUBJECT = Pattern.compile("(?m)^Subject: \"(?:Re: )*(.+)\"$");

  private final TunedReading reading;
  private final Rater rater;
  private final List<String> lines = new ArrayList<>();

  private GeneralExamples(Tokenizer tokenizer, Rater rater) {
    this.rater = rater;
    reading = new TunedReading(SOURCE_TOKENS, text -> tokenizer.encode(text).size());
  }

  public static void main(String[] arguments) throws IOException {
    Path data = Path.of(arguments[0]);
    try (Tokenizer tokenizer =
            new Tokenizer(TokenizerFiles.definition(Subject.files("google/flan-t5-base")));
        Rater rater = new Rater(ModelFiles.bundled())) {
      GeneralExamples examples = new GeneralExamples(tokenizer, rater);
      PARTS.forEach(part -> examples.add(data.resolve(part.file()), part));
      examples.addSubjects(data.resolve("kinds/email/train.jsonl.xz"));
      Collections.shuffle(examples.lines, new Random(0));
      Files.write(Path.of(arguments[1]), examples.lines);
    }
  }

  private void add(Path file, Part part) {
    List<Example> rows = column(file, part.column(), 3 * part.rows());
    List<Example> topics =
        part.file().contains("topics") ? column(file, "focus", rows.size()) : List.of();
    int before = lines.size();
    for (int i = 0; i < rows.size() && lines.size() - before < part.rows(); i++) {
      String focus = topics.isEmpty() ? "" : topics.get(i).summary();
      String summary = rows.get(i).summary();
      String text = read(rows.get(i).document(), focus, summary);
      String kept = supported(summary, text, part.support());
      if (part.column().equals("title") && !kept.isEmpty()) {
        add(GeneralPrompts.title() + text, summary);
      } else if (2 * Words.count(kept) > Words.count(summary)) {
        add(GeneralPrompts.summary(Words.count(kept), focus) + text, kept);
      }
    }
    System.out.printf("%4d rows from %s%n", lines.size() - before, part.file());
  }

  private void add(String document, String summary) {
    lines.add(new Gson().toJson(new TreeMap<>(Map.of("document", document, "summary", summary))));
  }

  /** A thread's subject is a title for the thread without it. */
  private void addSubjects(Path threads) {
    for (Example row : column(threads, "summary", Integer.MAX_VALUE)) {
      Matcher subject = SUBJECT.matcher(row.document());
      if (subject.find()) {
        String title = subject.group(1);
        String text = read(subject.replaceAll(""), "", title);
        if (title.matches("\\p{Lu}[\\p{L} ]{12,}") && !supported(title, text, 0.6).isEmpty()) {
          add(GeneralPrompts.title() + text, title);
        }
      }
    }
  }

  private String read(String document, String focus, String summary) {
    Passage passage = reading.of(document, focus, Words.count(summary), rater);
    return passage.sentences().stream()
        .map(span -> Words.singleSpaced(span.in(passage.text())))
        .collect(Collectors.joining(" "));
  }

  /**
   * Without the sentences that the text does not bear out, which would teach the model to invent.
   */
  private static String supported(String summary, String text, double support) {
    Set<String> known = new HashSet<>(stems(text));
    return summary
        .lines()
        .flatMap(line -> Sentences.split(line).stream().map(it -> Words.singleSpaced(it.in(line))))
        .filter(
            sentence -> {
              List<String> stems = stems(sentence);
              List<String> added = stems.stream().filter(it -> !known.contains(it)).toList();
              return added.size() <= (1 - support) * stems.size()
                  && added.stream().noneMatch(it -> it.matches(".*\\d.*"));
            })
        .map(sentence -> sentence.matches(".*[.?!]\\W?") ? sentence : sentence + ".")
        .collect(Collectors.joining(" "));
  }

  private static List<String> stems(String text) {
    return Words.lowerCased(text).stream()
        .filter(word -> !StopWords.contains(word))
        .map(PorterStemmer::stem)
        .toList();
  }

  private static List<Example> column(Path file, String name, int rows) {
    try (Stream<Example> all = Datasets.reader().referenceColumn(name).read(file)) {
      return all.limit(rows).toList();
    }
  }
}
