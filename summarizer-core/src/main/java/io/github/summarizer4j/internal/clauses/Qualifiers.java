package io.github.summarizer4j.internal.clauses;

import io.github.summarizer4j.internal.clauses.Qualifier.Kind;
import java.util.ArrayList;
import java.util.List;

/** Finds a sentence's qualifiers, and how far each reaches. In doubt it reaches further. */
final class Qualifiers {
  /** A closing remark this short, such as ", at least in theory", is about all that precedes it. */
  private static final int LONGEST_AFTERTHOUGHT = 6;

  private static final int DEGREE_REACH = 2;
  private static final int SUPERLATIVE_REACH = 7;

  private final Sentence sentence;
  private final List<String> words;
  private final int length;

  /** What will, must or may happen "when" or "on" something, happens only then. */
  private final boolean statesRule;

  private final List<Qualifier> found = new ArrayList<>();

  private Qualifiers(Sentence sentence) {
    this.sentence = sentence;
    words = sentence.spellings();
    length = sentence.length;
    statesRule = Cues.RULE.occurIn(words);
  }

  static List<Qualifier> of(Sentence sentence) {
    Qualifiers qualifiers = new Qualifiers(sentence);
    for (int i = 0; i < sentence.length; i++) {
      qualifiers.readAt(i);
    }
    qualifiers.readFirstPhrase();
    qualifiers.readLastPhrase();
    return qualifiers.found;
  }

  private void readAt(int i) {
    if (isCondition(i)) {
      boolean leading = !sentence.hasPredicate(0, i);
      int to = leading ? clauseEnd(i) : Math.max(clauseEnd(i), closingRemark(i));
      found.add(new Qualifier(Kind.CONDITION, i, i, to, 0, length));
      if (leading && to + 1 < length) {
        found.add(new Qualifier(Kind.RESTRICTION, to + 1, to + 1, to + 2, i, to));
      }
    } else if (isNegation(i)) {
      addWithReach(Kind.NEGATION, i, clauseEnd(i));
    } else if (Cues.ALLEGATION.lengthAt(words, i) > 0) {
      addReport(Kind.ALLEGATION, i);
    } else if (Cues.ATTRIBUTION.lengthAt(words, i) > 0) {
      addReport(Kind.ATTRIBUTION, i);
    } else if (isHedge(i)) {
      addWithReach(Kind.HEDGE, i, i + Cues.HEDGE.lengthAt(words, i));
    } else if (Cues.DEGREE.lengthAt(words, i) > 0) {
      int to = i + Cues.DEGREE.lengthAt(words, i);
      found.add(
          new Qualifier(
              Kind.DEGREE, i, i, to, i, Math.max(to, Math.min(clauseEnd(i), to + DEGREE_REACH))));
    } else if (sentence.word(i).is(":")
        && i <= MarkEndings.LONGEST_LABEL
        && Cues.FRAME.occurIn(words.subList(0, i))) {
      found.add(new Qualifier(Kind.HEDGE, 0, 0, i, 0, length));
    } else if (isContrast(i) && sentence.hasPredicate(0, i)) {
      found.add(new Qualifier(Kind.RESTRICTION, i, i, i + 1, 0, i));
    }
    if (statesRule && sentence.word(i).isPreposition() && sentence.hasPredicate(0, i)) {
      found.add(new Qualifier(Kind.RESTRICTION, i, i, i + 1, clauseStart(i), i));
    }
    if (isSuperlative(i)) {
      int to = Math.min(clauseEnd(i), i + SUPERLATIVE_REACH);
      found.add(new Qualifier(Kind.RESTRICTION, i, i, to, i, to));
    }
  }

  /** After "Under the opposition's plan," or "In the film,", nothing is told as fact. */
  private void readFirstPhrase() {
    int end = clauseEnd(0);
    List<String> phrase = words.subList(0, Math.min(end, length));
    if (end < length
        && sentence.word(0).isPreposition()
        && !sentence.hasPredicate(0, end)
        && (sentence.word(0).is("under") || Cues.IMAGINED.occurIn(phrase))) {
      found.add(new Qualifier(Kind.RESTRICTION, 0, 0, end, 0, length));
    }
  }

  /**
   * By its form alone, a last phrase such as ", in mice" limits the sentence, and one such as ",
   * the owner has long held" attributes it.
   */
  private void readLastPhrase() {
    int start = clauseStart(length);
    if (start < 2 || start >= length || !sentence.hasPredicate(0, start)) {
      return;
    }
    Word first = sentence.word(sentence.afterQuotes(start));
    Word last = sentence.word(length - 1);
    boolean limits =
        first.is(WordClass.PREPOSITION, WordClass.PLACE)
            && !first.is("including")
            && !first.is("with")
            && !sentence.hasPredicate(start, length);
    boolean tells =
        length - start <= LONGEST_AFTERTHOUGHT + 2
            && last.looksLikeVerb()
            && !sentence.predicateFollows(start)
            && !first.is(WordClass.RELATIVE, WordClass.COORDINATOR)
            && !last.is(WordClass.PICTURE);
    if (limits || tells) {
      found.add(new Qualifier(Kind.RESTRICTION, start, start, length, 0, length));
    }
  }

  private boolean isNegation(int i) {
    Word word = sentence.word(i);
    boolean number = word.is("no.") || (word.is("no") && sentence.word(i + 1).isNumber());
    return !number && (word.text().endsWith("n't") || Cues.NEGATION.lengthAt(words, i) > 0);
  }

  private boolean isHedge(int i) {
    boolean month = sentence.word(i).is("may") && !sentence.isPredicate(i);
    boolean date = sentence.word(i).is("may") && sentence.word(i - 1).isNumber();
    return !month && !date && Cues.HEDGE.lengthAt(words, i) > 0;
  }

  private boolean isCondition(int i) {
    Word word = sentence.word(i);
    Word next = sentence.word(i + 1);
    if (word.is("provided")) {
      return next.is("that")
          || next.is(WordClass.SUBJECT_PRONOUN)
          || sentence.hasPredicate(i + 1, clauseEnd(i));
    }
    if (word.is("only")) {
      return i + 1 == length || next.isBreak() || Cues.AFTER_ONLY.lengthAt(words, i + 1) > 0;
    }
    if (word.is("should") || word.is("had") || word.is("were")) {
      boolean inverted =
          next.is(WordClass.SUBJECT_PRONOUN)
              || ((i == 0 || word.is("should")) && next.is(WordClass.DETERMINER));
      return inverted && !sentence.isQuestion();
    }
    if (word.is("when") || word.is("once") || word.is("where") || word.is("after")) {
      boolean place = word.is("where") && sentence.word(i - 1).is(",");
      return !place && (statesRule || (words.contains("will") && !word.is("after")));
    }
    return Cues.CONDITION.lengthAt(words, i) > 0 || overturns(i);
  }

  private boolean isContrast(int i) {
    Word word = sentence.word(i);
    return word.is("but")
        || word.is("although")
        || word.is("though")
        || word.is("albeit")
        || ((word.is("however") || word.is("yet")) && sentence.word(i - 1).isBreak());
  }

  private boolean isSuperlative(int i) {
    Word before = sentence.word(i - 1);
    return (before.is(WordClass.DETERMINER) || before.text().endsWith("'s"))
        && (words.get(i).endsWith("est") || Cues.SUPERLATIVE.lengthAt(words, i) > 0);
  }

  /** As in ", but the order was later cancelled" and ", which is not true". */
  private boolean overturns(int i) {
    Word word = sentence.word(i);
    boolean contrast = isContrast(i);
    boolean comment = (word.is("which") || word.is("before") || sentence.word(i - 1).isBreak());
    if (i == 0 || !(contrast || comment) || !sentence.hasPredicate(0, i)) {
      return false;
    }
    if (Cues.WITHDRAWAL.occurIn(words.subList(i, contrast ? length : clauseEnd(i)))) {
      return true;
    }
    for (int at = i; at < (contrast ? length : i + 1); at++) {
      Word later = sentence.word(at);
      if (isNegation(at)
          || later.is("only")
          || (contrast && (later.is("later") || Cues.ALLEGATION.lengthAt(words, at) > 0))) {
        return true;
      }
    }
    return false;
  }

  /**
   * It governs the rest of its clause, and the whole sentence if it stands apart from any clause.
   */
  private void addWithReach(Kind kind, int i, int to) {
    int start = clauseStart(i);
    int end = clauseEnd(i);
    boolean introduces = !sentence.hasPredicate(0, end);
    boolean afterthought =
        start > 0
            && end == length
            && end - start <= LONGEST_AFTERTHOUGHT
            && !sentence.word(start).is(WordClass.RELATIVE, WordClass.COORDINATOR);
    boolean apart = start > 0 && end - start <= 2;
    boolean embeds = sentence.find(i, it -> it.is("that") || it.is(":")) <= end;
    boolean inAside = start > 0 && !apart && sentence.predicateFollows(end + 1);
    int scopeTo = !inAside && (introduces || apart || embeds || end == i + 1) ? length : end;
    found.add(new Qualifier(kind, i, i, to, afterthought || apart ? 0 : i, scopeTo));
  }

  /** "Voss said ..." governs what follows, and ", Voss said" what precedes as well. */
  private void addReport(Kind kind, int i) {
    int start = clauseStart(i);
    int end = clauseEnd(i);
    Word first = sentence.word(sentence.afterQuotes(start));
    boolean joined =
        first.is(WordClass.COORDINATOR, WordClass.SUBORDINATOR, WordClass.RELATIVE)
            || first.text().endsWith("ing")
            || first.is("after");
    boolean according = sentence.word(i).is("according") || sentence.word(i).is("in");
    boolean tookComplement =
        sentence.find(i, it -> it.is("that")) < end
            || (sentence.hasPredicate(i + 2, end)
                && !sentence.has(i, end, WordClass.RELATIVE, WordClass.ADJUNCT));
    boolean closing =
        according
            || (start > 0
                && !joined
                && !tookComplement
                && (sentence.hasPredicate(0, start) || end < length));
    boolean inAside = first.is(WordClass.RELATIVE) && sentence.predicateFollows(end + 1);
    if (closing) {
      boolean speakerFollows = according || sentence.afterQuotes(start) == i;
      found.add(
          new Qualifier(kind, i, according ? i : start, speakerFollows ? end : i + 1, 0, length));
    } else {
      found.add(new Qualifier(kind, i, i, i + 1, i, inAside ? end : length));
    }
  }

  /** The comma of a closing ", Voss said" after a word, or else the sentence's length. */
  private int closingRemark(int after) {
    int comma = Endings.attribution(sentence);
    return comma > after ? comma : length;
  }

  private int clauseStart(int i) {
    int start = i;
    while (start > 0 && !sentence.word(start - 1).isBreak()) {
      start--;
    }
    return start;
  }

  private int clauseEnd(int i) {
    return sentence.find(i + 1, it -> it.isBreak() || it.is(")") || it.is("but"));
  }
}
