package io.github.summarizer4j.internal.clauses;

import static io.github.summarizer4j.internal.clauses.WordClass.COORDINATOR;
import static io.github.summarizer4j.internal.clauses.WordClass.RELATIVE;
import static io.github.summarizer4j.internal.clauses.WordClass.SUBORDINATOR;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.internal.text.NumberWords;
import io.github.summarizer4j.internal.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** One sentence, read for what qualifies it and where it can be cut. Marks count as words. */
public final class Claim {
  /** No more words than these can be told to be mere modifiers. */
  private static final int LONGEST_MODIFIER = 4;

  /** Seeking cuts takes more than linear time. */
  private static final int LONGEST_TO_CUT = 120;

  private static final int MOST_CUTS = 10;

  private final String text;
  private final List<Span> tokens = new ArrayList<>();
  private final Sentence sentence;

  /** Takes a sentence that is not blank. */
  public Claim(String text) {
    this.text = text;
    int at = 0;
    for (Span word : Words.spans(text)) {
      addMarks(at, word.start());
      tokens.add(word);
      at = word.end();
    }
    addMarks(at, text.length());
    sentence = new Sentence(0, Word.group(text, tokens, 0, tokens.size()), tokens.size());
  }

  private void addMarks(int from, int to) {
    for (int at = from; at < to; at = text.offsetByCodePoints(at, 1)) {
      if (!Words.isSpace(text.charAt(at))) {
        tokens.add(new Span(at, text.offsetByCodePoints(at, 1)));
      }
    }
  }

  /** In lower case, without the closing punctuation. */
  public List<String> words() {
    return sentence.spellings();
  }

  public boolean isMark(int word) {
    return sentence.word(word).isMark();
  }

  /** Where some words, at least one, stand in the text. */
  public Span span(int from, int to) {
    return new Span(
        tokens.get(sentence.token(from)).start(), tokens.get(sentence.token(to) - 1).end());
  }

  public List<Qualifier> qualifiers() {
    return sentence.qualifiers();
  }

  public boolean has(Qualifier.Kind kind) {
    return qualifiers().stream().anyMatch(it -> it.kind() == kind);
  }

  public boolean hasVerb(int from, int to) {
    return sentence.hasPredicate(from, to);
  }

  /** Whether it has an "I", "we" or "you". */
  public boolean isPersonal() {
    return sentence.has(0, sentence.length, WordClass.FIRST_OR_SECOND_PERSON);
  }

  /** Whether its last word calls for another, as "of the" does. */
  public boolean breaksOff() {
    Word last = sentence.word(sentence.length - 1);
    return last.is(COORDINATOR, RELATIVE, SUBORDINATOR)
        || last.is("the")
        || last.is("an")
        || last.is("of")
        || last.is("than");
  }

  /** The openings, asides and endings whose loss leaves whole clauses, whether true or not. */
  public List<Cut> clauseCuts() {
    List<Cut> cuts = new ArrayList<>();
    Reading.Clause clause = Reading.Clause.opening(sentence);
    for (int i = 1; i < sentence.length && sentence.length <= LONGEST_TO_CUT; i++) {
      clause = clause.with(sentence, i - 1);
      if (Openings.grammarCost(sentence, i) < Costs.NEVER) {
        cuts.add(new Cut(0, i));
      }
      if (Asides.end(sentence, i) > i) {
        cuts.add(new Cut(i, Asides.end(sentence, i)));
      }
      if (clause.canEnd() && Endings.cost(sentence, i) < Costs.NEVER) {
        cuts.add(new Cut(i, sentence.length));
      }
    }
    return cuts;
  }

  /** A cut without the marks that belong to the words beside it; empty if it has only marks. */
  public Cut trimmed(Cut cut) {
    int from = cut.from();
    int to = cut.to();
    while (from > 0 && from < to && isMark(from) && !sentence.word(from).isBreak()) {
      from++;
    }
    while (to > from
        && to < sentence.length
        && isMark(to - 1)
        && !sentence.word(to - 1).isBreak()
        && !sentence.word(to - 1).is(")")) {
      to--;
    }
    return new Cut(from, sentence.find(from, it -> !it.isMark()) < to ? to : from);
  }

  /**
   * Whether the words around a cut still belong together, by a looser test than that of clauses.
   */
  public boolean isClean(Cut cut) {
    int from = cut.from();
    int to = cut.to();
    Word first = sentence.word(from);
    if (to == sentence.length) {
      return Endings.canBeLast(sentence, from - 1)
          && (first.isMark()
              || first.isPreposition()
              || first.hasClass()
              || first.isAdverb()
              || Endings.cost(sentence, from) < Costs.NEVER)
          && !first.is("of")
          && !first.looksLikeVerb()
          && !Partners.areSplitAt(sentence, from);
    }
    boolean modifier =
        to - from <= LONGEST_MODIFIER
            && sentence.find(
                    from,
                    it ->
                        it.isPreposition()
                            || it.looksLikeVerb()
                            || it.text().endsWith("'s")
                            || it.is(COORDINATOR)
                            || it.text().chars().anyMatch(Character::isDigit))
                >= to;
    if (from == 0) {
      return modifier || Openings.grammarCost(sentence, to) < Costs.NEVER;
    }
    boolean promoted = first.is(",") && sentence.word(to - 1).is(RELATIVE) && !hasVerb(0, to);
    boolean bracket = first.is("(") && sentence.word(to - 1).is(")");
    boolean phrase =
        first.isPreposition()
            && !first.is("of")
            && !hasVerb(from, to)
            && (sentence.word(to).isPreposition()
                || sentence.word(to - 1).isBreak()
                || sentence.word(to).is("that"));
    boolean aside = first.isBreak() && sentence.word(to - 1).isBreak() && !hasVerb(from, to);
    return modifier || promoted || bracket || phrase || aside || Asides.end(sentence, from) == to;
  }

  /** The ways to shorten it by up to an opening, an aside and an ending, none of them doubtful. */
  public List<List<Cut>> safeCuts() {
    List<Cut> safe =
        clauseCuts().stream()
            .filter(it -> !losesQualifier(it) && isEntailed(it))
            .limit(MOST_CUTS)
            .toList();
    List<List<Cut>> ways = new ArrayList<>();
    ways.add(List.of());
    for (Cut cut : safe.stream().sorted(Comparator.comparingInt(Cut::from)).toList()) {
      for (List<Cut> way : List.copyOf(ways)) {
        int resume = way.isEmpty() ? 0 : way.get(way.size() - 1).to();
        boolean leavesClause =
            cut.to() < sentence.length
                || (hasVerb(resume, cut.from()) && cut.from() - resume > LONGEST_MODIFIER);
        if (way.size() < 3 && (way.isEmpty() || cut.from() > resume) && leavesClause) {
          ways.add(Stream.concat(way.stream(), Stream.of(cut)).toList());
        }
      }
    }
    return ways.subList(1, ways.size());
  }

  /** Whether a word in lower case is a number, a day or a month. */
  public static boolean isFigure(String word) {

    return Character.isDigit(word.charAt(0))
        || NumberWords.ALL.contains(word)
        || WordClass.DAY.has(word)
        || (WordClass.MONTH.has(word) && !word.equals("may"));
  }

  public boolean losesQualifier(Cut cut) {
    return sentence.losesQualifier(cut.from(), cut.to());
  }

  /** Whether the classifier expects what is left to follow from the whole. */
  public boolean isEntailed(Cut cut) {
    return CutClassifier.cost(sentence, cut.from(), cut.to()) < Costs.NEVER;
  }

  /** What the classifier sees of a cut. */
  public List<String> features(Cut cut) {
    return CutFeatures.of(sentence, cut.from(), cut.to());
  }

  /** The stretches of the text that some cuts, in order, leave. */
  public List<Span> without(List<Cut> cuts) {
    List<Span> kept = new ArrayList<>();
    int at = 0;
    for (Cut cut : cuts) {
      if (cut.from() > at) {
        kept.add(span(at, cut.from()));
      }
      at = cut.to();
    }
    if (at < sentence.length) {
      kept.add(new Span(span(at, at + 1).start(), text.length()));
    }
    return kept;
  }
}
