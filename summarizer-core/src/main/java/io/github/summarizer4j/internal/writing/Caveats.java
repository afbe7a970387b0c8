package io.github.summarizer4j.internal.writing;

import io.github.summarizer4j.internal.clauses.BackReferences;
import io.github.summarizer4j.internal.clauses.Claim;
import io.github.summarizer4j.internal.clauses.Cues;
import io.github.summarizer4j.internal.clauses.Phrases;
import io.github.summarizer4j.internal.clauses.Qualifier.Kind;
import io.github.summarizer4j.internal.document.SourceSentence;
import io.github.summarizer4j.internal.layout.Role;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds sentences that may cast a summary in another light, on weaker signs than {@link
 * Corrections} asks for. A text can take a claim back in any words, but a short one has one
 * subject, so whatever turn it takes is likely to bear on the claim.
 */
final class Caveats {

  // Chosen on validation texts.
  /** The rater's chance at which a later sentence is a caveat, with or without a cue word. */
  private static final double LIKELY = 0.12;

  /** Below this chance cue words count for nothing, as in "We apologise for the inconvenience". */
  private static final double POSSIBLE = 0.05;

  private static final int SHORTEST_REPLY = 5;
  private static final int LEAST_SIGNS = 2;
  private static final int LEAST_SIGNS_IN_LONG_NOTE = 4;

  /** How things turn out otherwise than was said. */
  private static final Phrases OUTCOME =
      new Phrases(
          """
          defeat+ reject+ refuse+ decline+ deny+ dismiss+ dispute+ contest+ contradict+ block+ halt+
          stop+ suspend+ pause+ freeze frozen froze on_hold drop+ ditch+ axe+ collapse+ fail+ lapse+
          expire+ lift+ reopen+ restore+ reinstate+ revert+ undo undid undone roll+_back relent+
          backtrack+ reconsider+ u_turn climbdown save+ spare+ reprieve+ release+_without cleared
          acquit+ exonerate+ innocent apologise+ apologize+ apology mistake+ error+ fault faulty flaw+
          wrong wrongly glitch mix_up mixed_up confuse+ contaminate+ forge+ forgery fake+ fabricate+
          invent+ doctored staged prank joke+ satire spoof fiction scam+ nonsense lie lied lies doubt+
          sceptical skeptical unproven unverified alive unharmed recount+ replace+ moved switch+ delay+
          change+ went_back came_back real actual true truth really voted_down turned_down thrown_out
          threw_out struck_down set_aside strip+ ban+ sack+ void+ annul+ lost lose loses bounced
          declined missed fell_short fell_apart gave_up walked_away called_off stall+ holding hold_off
          spoke_too_soon snag problem bug broke broken neither depend+ awaiting await+ unsigned undecided""");

  /** What marks a later state of knowledge. */
  private static final Phrases LATER =
      new Phrases(
          """
          now later since then eventually finally final subsequently afterwards second further new
          latest closer fresh revised by_the next_day next_morning found find+ show+ reveal+ emerge+
          discover+ realise+ realize+ point+_to only just merely still yet""");

  private static final Phrases TURN =
      new Phrases(
          "but however yet although though instead actually unfortunately sadly alas except despite");
  private static final Phrases COMMENT =
      new Phrases(
          "that_was that_is this_was this_is it_was_all all_of_this all_this none not neither");

  private static final Pattern UNDOING =
      Pattern.compile("(?:dis|mis|un|over|with|counter)\\p{L}{3,}(?:ed|en|wn|able)");
  private static final Phrases TIME =
      new Phrases(
          "on by after since when then later now today yesterday within hours days weeks minutes a_day a_week a_month an_hour the_next the_following that_evening that_night that_afternoon this_morning");
  private static final Phrases SETTING =
      new Phrases(
          "in_the in_his in_her in_their in_one in_a in_this under according for_the on_paper normally usually");

  private static final Phrases UNIVERSAL =
      new Phrases("any all every everyone everybody everything anyone always each");
  private static final Phrases SUBSET =
      new Phrases("anyone anything those_who those_with people_who some certain");

  private final Discourse discourse;

  private final ToDoubleFunction<SourceSentence> chance;

  Caveats(Discourse discourse, ToDoubleFunction<SourceSentence> chance) {
    this.discourse = discourse;
    this.chance = chance;
  }

  /** Takes the sentences that a summary stands for, and returns the likeliest caveat first. */
  List<SourceSentence> of(List<SourceSentence> stated) {
    if (stated.isEmpty() || !discourse.isNote()) {
      return List.of();
    }
    return discourse.sentences.stream()
        .filter(it -> !stated.contains(it) && (it.role() == Role.PROSE || it.role() == Role.ITEM))
        .filter(
            it -> isUnheardReply(it, stated) || stated.stream().anyMatch(own -> isCaveat(it, own)))
        .sorted(Comparator.comparingDouble(chance).reversed())
        .toList();
  }

  /** A summary of quoted mail alone lacks the last word, whatever that says. */
  private static boolean isUnheardReply(SourceSentence other, List<SourceSentence> stated) {
    return other.size() >= SHORTEST_REPLY
        && stated.stream().allMatch(it -> other.context().quoteDepth() < it.context().quoteDepth());
  }

  private boolean isCaveat(SourceSentence other, SourceSentence stated) {
    double rated = chance.applyAsDouble(other);
    return (rated >= LIKELY && Signs.isLater(other, stated) && isTied(other, stated))
        || (rated >= POSSIBLE
            && signs(other, stated)
                >= (discourse.isShort() ? LEAST_SIGNS : LEAST_SIGNS_IN_LONG_NOTE));
  }

  /** The rater leans on a sentence's place, so some word has to tie it to what came before. */
  private boolean isTied(SourceSentence later, SourceSentence stated) {
    return Discourse.shared(discourse.terms(later), discourse.terms(stated)) > 0
        || BackReferences.hasPronoun(later.words())
        || Stream.of(LATER, TURN, COMMENT, OUTCOME, Cues.LIMIT)
            .anyMatch(it -> it.occurIn(later.words()))
        || !discourse.claim(later).qualifiers().isEmpty();
  }

  private int signs(SourceSentence other, SourceSentence stated) {
    if (stated.isQuestion() || other.context().quoteDepth() > stated.context().quoteDepth()) {
      return 0;
    }
    if (other.context().quoteDepth() < stated.context().quoteDepth()
        && other.size() >= SHORTEST_REPLY) {
      return LEAST_SIGNS + signsOfATurn(other, stated);
    }
    return Signs.isLater(other, stated)
        ? signsOfATurn(other, stated)
        : signsOfAFrame(other, stated);
  }

  private int signsOfATurn(SourceSentence later, SourceSentence stated) {
    List<String> words = later.words();
    Claim claim = discourse.claim(later);
    Set<String> terms = discourse.terms(stated);
    int shared = Discourse.shared(terms, discourse.terms(later));
    if ((shared < 2 || 4 * shared < terms.size()) && !discourse.isShort()) {
      return 0;
    }
    boolean related = shared > 0;
    boolean limits = Cues.LIMIT.occurIn(words) || (claim.has(Kind.CONDITION) && related);
    // After "any item" or "everyone", a later "anything" or "those who" tends to carve something
    // out.
    limits |= UNIVERSAL.occurIn(stated.words()) && SUBSET.occurIn(words);
    boolean newFigure = related && Signs.differsInFigures(later, stated);
    int strong =
        count(
            Cues.WITHDRAWAL.occurIn(words),
            OUTCOME.occurIn(words) || words.stream().anyMatch(it -> UNDOING.matcher(it).matches()),
            claim.has(Kind.ALLEGATION),
            claim.has(Kind.NEGATION),
            limits,
            TURN.open(words),
            COMMENT.open(words));
    int weak =
        count(
            LATER.occurIn(words),
            LATER.open(words),
            TURN.occurIn(words),
            newFigure,
            TIME.open(words),
            TIME.open(words) && (related || BackReferences.hasPronoun(words)),
            claim.has(Kind.HEDGE) && related);
    int signs = 2 * strong + weak;
    // People in a conversation say "no" and "but" all the time.
    return later.isQuestion() || signs < LEAST_SIGNS + count(later.context().isTurn() && !related)
        ? 0
        : signs + count(related);
  }

  /** What follows a claim in its paragraph may be more of the claim. */
  private int signsOfAFrame(SourceSentence earlier, SourceSentence stated) {
    Claim own = discourse.claim(stated);
    Claim claim = discourse.claim(earlier);
    boolean asserted = !own.has(Kind.ATTRIBUTION) && !own.has(Kind.ALLEGATION);
    boolean unasserted =
        claim.has(Kind.ALLEGATION)
            || claim.has(Kind.HEDGE)
            || claim.has(Kind.CONDITION)
            || claim.has(Kind.ATTRIBUTION)
            || SETTING.open(earlier.words())
            || Cues.FRAME.occurIn(earlier.words());
    boolean opensParagraph = !discourse.inOneBlock(discourse.beside(earlier, -1), earlier);
    return asserted
            && ((unasserted && opensParagraph) || claim.has(Kind.ALLEGATION))
            && discourse.inOneBlock(earlier, stated)
        ? LEAST_SIGNS + 1
        : 0;
  }

  private static int count(boolean... signs) {
    int count = 0;
    for (boolean sign : signs) {
      count += sign ? 1 : 0;
    }
    return count;
  }
}
