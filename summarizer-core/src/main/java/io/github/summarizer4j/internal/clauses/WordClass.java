package io.github.summarizer4j.internal.clauses;

import java.util.HashMap;
import java.util.Map;

/** The English words that tell where a clause begins and ends. */
enum WordClass {
  AUXILIARY(
      """
      is are was were am has have had will would can could may might must should shall does do did
      cannot won't can't isn't aren't wasn't weren't hasn't haven't hadn't doesn't don't didn't
      wouldn't couldn't shouldn't it's he's she's that's there's they're they've we're we've i'm
      i've he'll she'll they'll he'd she'd they'd 've 're 'll 'd 'm"""),
  /** Finite forms that no ending gives away. */
  VERB(
      """
      said told took made went came got gave found left won lost became began saw met ran fell held
      kept led paid sent spent spoke stood thought wrote brought bought caught drove flew fled fought
      grew heard hit knew put rose sold set shot struck threw beat broke built chose cut drew felt
      hid quit sat stole swept taught woke wore withdrew underwent sank slid sought blew ate dealt
      lent meant sang shook slept spun stuck tore hung overcame oversaw rode drank dug fed
      says say tells takes makes goes comes gets gives finds becomes begins sees wants believes
      insists admits reveals includes remains appears seems thinks knows faces shows hopes needs
      lives uses allows offers features contains suggests claims argues writes looks means plays
      leads holds follows continues explains describes expects warns asks provides requires
      involves owns runs works sits feels tries loves helps keeps brings wins sells opens aims
      boasts denies accuses returns joins meets travels creates sends lets weighs costs stands
      include remain appear seem believe want think know suggest involve contain require"""),
  /** Verbs that take a clause without "that". */
  REPORTING(
      """
      said says say confirmed confirms revealed reveals announced announces added adds reported
      admitted admits explained explains heard noted"""),
  SAYING("said says say told tells wrote writes"),
  /** Openings that tie a sentence to one which the summary may lack. */
  CONNECTIVE(
      """
      but and however meanwhile yet so also instead still then indeed nevertheless nonetheless
      moreover furthermore additionally plus"""),
  COORDINATOR("and but or"),
  RELATIVE("who which whose whom where"),
  SUBORDINATOR("when while because although though whilst if unless whether how why what once"),
  /** Either prepositions or subordinators; what they introduce can be dropped. */
  ADJUNCT("after before since following despite amid during as"),
  PLACE("in at near outside across throughout"),
  PREPOSITION(
      """
      of to on with for over through from by into onto about against among under between without within than like per via
      according along around behind beyond towards toward unlike including off up down out"""),
  DETERMINER("the a an his her their its my our your this these those some several many another"),
  SUBJECT_PRONOUN("he she they it we i you there"),
  /** Openings that stand for something said earlier. */
  BACK_REFERENCE(
      """
      he she they it his her their its this that these those such both he's she's they're it's
      that's they've he'd she'd he'll she'll they'll neither another others"""),
  FIRST_OR_SECOND_PERSON(
      "i me my we our you your i'm i've i'd i'll we're we've we'll you're you've you'll"),
  ADVERB("also now then later still just already once never not even first often soon since again"),
  /** As in "two days after". */
  INTERVAL(
      """
      second seconds minute minutes moments hour hours day days night week weeks month months year
      years decade decades shortly long right"""),
  /** These end in "ed" and are seldom a finite verb. */
  FALSE_PAST(
      """
      united hundred ahmed mohammed mohamed fred jared alfred aged named called based dubbed need
      speed seed feed indeed breed creed greed deed weed reed naked sacred wicked beloved alleged"""),
  /** Before a colon or dash, these only stand in for what follows. */
  PLACEHOLDER(
      "thing things following follows question message reason reasons word words way answer idea"),
  NONFINITE("to be been being having"),
  DAY("monday tuesday wednesday thursday friday saturday sunday"),
  MONTH("january february march april may june july august september october november december"),
  PICTURE("pictured left right above below centre center inset file");

  private static final Map<String, Integer> BY_WORD = new HashMap<>();

  static {
    for (WordClass wordClass : values()) {
      for (String word : wordClass.words.split("\\s", -1)) {
        BY_WORD.merge(word, wordClass.bit(), (some, more) -> some | more);
      }
    }
  }

  private final String words;

  WordClass(String words) {
    this.words = words;
  }

  @SuppressWarnings("EnumOrdinal") // Nothing stores it.
  int bit() {
    return 1 << ordinal();
  }

  /** Takes a word in lower case. */
  boolean has(String word) {
    return (of(word) & bit()) != 0;
  }

  /** The {@link #bit}s of the classes of a word in lower case. */
  static int of(String word) {
    return BY_WORD.getOrDefault(word, 0);
  }
}
