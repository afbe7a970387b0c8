package io.github.summarizer4j.internal.clauses;

import java.util.List;

/**
 * The English words that qualify a claim. An entailment model finds most sentences still true
 * without them, so they cannot be learned from its labels.
 */
public final class Cues {
  public static final Phrases NEGATION =
      new Phrases(
          """
          not no never nobody none nothing nowhere neither nor without hardly barely scarcely rarely
          seldom cannot cant dont doesnt didnt wont isnt wasnt unable fail+_to refuse+ decline+_to
          yet_to far_from instead_of rather_than rule+_out""");

  static final Phrases CONDITION =
      new Phrases(
          """
          if unless until till provided providing_that assuming supposing as_long_as so_long_as
          on_condition on_the_condition conditional contingent subject_to depend+_on pending barring
          in_case in_the_event in_the_case in_which_case to_the_extent insofar whenever otherwise
          in_exchange in_return except excepting exception exceptions exclude+ apart_from aside_from
          other_than save_for save_where save_that save_as a_maximum limited_to capped at_most
          while_stocks permitting on_the_understanding on_the_assumption on_the_basis
          notwithstanding upon""");

  /** After one of these, "only" limits a claim as a condition does. */
  static final Phrases AFTER_ONLY =
      new Phrases("when where after once for to in on at with during while from by between as");

  static final Phrases HEDGE =
      new Phrases(
          """
          may might could would should perhaps maybe possibly possible probably probable likely unlikely
          apparently seemingly presumably potentially potential arguably seem+ appear+_to expect+
          estimate+ predict+ forecast+ projected plan+_to was_to were_to meant_to supposed_to intend+ aim+_to hope+ want+_to try+_to
          attempt+ propose+ consider+ threaten+ due_to_be whether unclear uncertain unconfirmed
          unverified unproven preliminary provisional provisionally tentative tentatively in_theory
          in_principle on_paper at_first initially originally previously used_to imagine suppose
          worst_case best_case at_worst at_best scenario hypothetically""");

  static final Phrases DEGREE =
      new Phrases(
          """
          almost nearly up_to at_least more_than less_than fewer_than as_many_as as_much_as only
          partly partially former fake mock""");

  /** Function words that change a claim when a copy slips them in. */
  public static final Phrases LOGIC =
      new Phrases("after before because since until if by from to than all every will");

  static final Phrases RULE =
      new Phrases(
          "shall must can may free allowed permitted entitled eligible payable refundable valid safe");

  static final Phrases SUPERLATIVE =
      new Phrases("first second third last only most least worst top");

  static final Phrases ATTRIBUTION =
      new Phrases(
          """
          said say says saying told tell tells according wrote writes stated reported reports_that
          announce+ confirm+ reveal+ admit+ explain+ added adding_that adds noted heard warn+ testify+
          conclude+ promise+ tweeted recall+ citing in_the_view in_the_opinion in_my_opinion in_his_view
          in_her_view in_their_view""");

  static final Phrases ALLEGATION =
      new Phrases(
          """
          claim+ allege+ allegedly allegation+ reportedly supposedly purportedly deny+ accuse+
          accusation+ believe+ think thinks thought suggest+ fear+ argue+ insist+ maintain+
          assert+ contend+ suspect+ suspicion speculate+ speculation rumour+ rumor+ doubt+ assume+
          guess+ reckon+ falsely wrongly pretend+ joke+ myth+ hoax blame+ boast+""");

  /** Words that take back, or overturn, what was said before them. */
  public static final Phrases WITHDRAWAL =
      new Phrases(
          """
          corrected corrects correction retract+ withdraw withdraws withdrew withdrawn reverse+ reversal
          overturn+ overrule+ quash+ rescind+ revoke+ repeal+ vetoed supersede+ revise+ amended cancel+
          call+_off is_off scrap+ shelve+ abandon+ postpone+ reschedule+ push+_back put_back fell_through
          back+_out pull+_out back+_down rule+_out debunk+ disprove+ refute+ turn+_out
          false untrue unfounded baseless incorrect inaccurate erroneous mistaken is_wrong was_wrong were_wrong are_wrong s_wrong it_wrong be_wrong
          hoax myth
          misread misspoke misheard misreported miscounted typo in_error my_mistake a_mistake an_error
          no_longer any_more anymore after_all not_true not_the_case no_evidence no_such never_happened
          change+_my change+_our change+_his change+_her change+_their change+_its that_changed
          has_changed have_changed change_of_plan change_of_plans second_thought second_thoughts
          scratch_that strike_that forget_that_then forget_it never_mind disregard ignore take_that_back i_meant
          make_that out_of_date outdated obsolete""");

  /** Words with which a later sentence limits who or what an earlier one is for. */
  public static final Phrases LIMIT =
      new Phrases(
          """
          apply+ exempt+ exclude+ exception+ ineligible eligible qualify+ valid void the_catch
          caveat condition+ small_print fine_print restriction+ unsuitable unavailable not_for
          off_limits non_refundable only subject_to""");

  /** Headings and labels under which a sentence is not asserted, or holds only in part. */
  public static final Phrases FRAME =
      new Phrases(
          """
          myth+ misconception+ rumour+ rumor+ claim+ allegation+ fiction false hypothesis hypotheses
          hypothetical theory theories scenario+ assumption+ risk+ proposal+ proposed draft idea+
          option+ alternative+ suggestion+ request+ wish+ wishlist goal+ non-goals target+ plan+ roadmap
          future upcoming next todo to_do to-do pending open unresolved outstanding rejected declined
          dropped abandoned deferred cancelled canceled deprecated removed unsupported excluded
          exclusion+ exception+ out_of_scope prohibited forbidden banned avoid don'ts mistake+
          expected criteria requirement+ example+ old before previous superseded""");

  /** Titles under which nothing in a document is asserted. */
  public static final Phrases UNASSERTED_TITLE =
      new Phrases(
          "myth+ misconception+ rumour+ rumor+ hypothetical scenario+ draft proposal proposed drill fiction satire");

  /** Settings in which things happen that need not be real. */
  static final Phrases IMAGINED =
      new Phrases(
          "plan+ proposal+ draft option+ simulation+ exercise+ model+ version+ account+ novel+ film+ story dream+ game+ mice");

  public static final Phrases DENIAL = new Phrases("deny+ doubt+ falsely wrongly myth+ hoax");

  private Cues() {}

  /** Whether a word of telling or claiming stands at a place. */
  public static boolean reportsAt(List<String> words, int at) {
    return ATTRIBUTION.lengthAt(words, at) > 0 || ALLEGATION.lengthAt(words, at) > 0;
  }
}
