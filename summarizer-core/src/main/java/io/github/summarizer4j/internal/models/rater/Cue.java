package io.github.summarizer4j.internal.models.rater;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Phrases that tell what a sentence does. They are inputs of the network, which learns what each
 * group is worth where, so a change here needs new weights. "_" joins the words of a phrase, and an
 * apostrophe parts words.
 */
enum Cue {
  REQUEST(
      """
      please kindly can_you could_you would_you will_you can_someone could_someone can_somebody
      can_anyone could_we can_we may_i can_i could_i is_there is_it_possible how_do_i how_can_i
      when_can when_will any_way any_chance need_you need_someone would_appreciate be_grateful"""),
  DEMAND(
      """
      i_want we_want i_need we_need i_would_like we_would_like i_d_like we_d_like i_expect we_expect
      i_ask we_ask i_request we_request i_insist i_demand i_require we_require am_asking are_asking
      am_requesting are_requesting am_writing_to writing_to_request now_want i_wish_to"""),
  REMEDY(
      """
      refund refunded reimburse repay repaid compensation compensate money_back replace replacement
      exchange cancel credit waive reverse escalate restore repair extension"""),
  DECISION(
      """
      decided decide decision agreed resolved approved approve voted carried settled chosen chose
      selected going_with go_with go_ahead we_will we_ll let_s we_are_going we_re_going signed_off
      ruled ordered awarded hereby from_now_on effective with_effect"""),
  FINDING(
      """
      conclude concluded concludes conclusion conclusions recommend recommends recommended
      recommendation recommendations propose proposes advice advise we_find found findings finding
      verdict outcome ruling judgment judgement in_summary to_sum_up overall bottom_line results"""),
  ASSENT(
      """
      accept accepted deal works_for that_works sounds_good confirmed confirm applied merged granted
      lgtm fine_by will_do decline declined reject rejected refuse refused denied turned_down"""),
  CAUSE(
      """
      because caused cause causes causing due_to reason root turns_out turned_out traced culprit
      found_it result_of resulted led_to triggered owing_to stems why to_blame explains comes_from
      come_from looks_like regression typo misconfigured expired"""),
  CONSEQUENCE("so therefore thus hence consequently as_a_result which_means then accordingly"),
  CORRECTION(
      """
      correction instead after_all no_longer any_more anymore changed_my changed_our scrap scratch
      disregard ignore update actually moved move postponed postpone rescheduled reschedule delayed
      pushed brought_forward cancelled canceled called_off revised is_now are_now will_now slip"""),
  CONTRAST("but however unfortunately sadly although though yet nevertheless regret bad_news"),
  FAULT(
      """
      fail fails failed failing failure error errors crash crashes crashed crashing broken broke
      breaks down outage unavailable bug dies died stuck blocked hangs freezes froze timeout timeouts
      times_out timing_out timed_out missing lost damaged faulty defective wrong incorrect leak
      leaking cracked stopped unable cannot can_t won_t doesn_t not_working never_arrived twice
      overdue overcharged slow throwing 500s flaw problem issue trouble"""),
  RECOVERY(
      """
      fixed reverted revert reverting rolled_back rolling_back rollback roll_back restored restarted
      recovered recovering back_to back_up works_again working_again mitigated patched renewed done"""),
  IMPACT(
      """
      impact affected affects consequences cost costs loss losses customers users orders percent fell
      rose dropped increased decreased doubled halved minutes hours"""),
  COMMITMENT(
      """
      i_ll i_will i_can i_m_going_to i_am_going_to i_m_on let_me leave_it i_shall on_it will_send
      will_update will_write will_check will_take will_handle will_own"""),
  OBLIGATION(
      """
      must shall needs_to need_to have_to has_to should required is_to are_to make_sure remember_to
      don_t_forget action actions todo to_do next_steps follow_up owner assigned responsible"""),
  DEADLINE(
      """
      today tonight tomorrow this_afternoon this_morning this_week next_week this_sprint end_of eod
      asap deadline by_monday by_tuesday by_wednesday by_thursday by_friday by_saturday by_sunday
      by_the by_next by_noon before within straight_after right_away"""),
  DATE(
      """
      monday tuesday wednesday thursday friday saturday sunday january february march april june july
      august september october november december"""),
  CLOSURE(
      """
      close closed closing closure shut stop end ending leaving resign resigned recall recalling ban
      banned terminate discontinue retire suspended dropping launch buy hire"""),
  EMPHASIS("main most_important key biggest critical urgent serious major important the_only"),
  GUESS(
      """
      maybe probably perhaps i_bet i_guess my_guess suspected suspect assumed thought might could_be
      what_about what_if how_about we_could ruled_out wondering blamed feared suggested"""),
  SUPERSEDED(
      """
      at_first initially originally plan_was idea_was was_going were_going had_planned had_agreed
      was_supposed previously earlier last_time used_to i_said we_said i_wrote first_thought"""),
  BACKGROUND(
      """
      background context history as_you_know founded opened usually normally always as_usual
      for_years timeline appendix definitions attached enclosed below see"""),
  ALL_WELL(
      """
      fine works_fine looks_fine unchanged not_affected no_problem no_trouble on_time normal the_same
      no_change no_luck no_difference tried"""),
  PLEASANTRY(
      """
      thanks thank cheers hello hi hey morning welcome hope sorry apologies apologise apologize lovely
      great wonderful love enjoyed enjoy friendly helpful polite congratulations appreciate grateful
      look_forward see_you bye let_me_know let_us_know any_questions hesitate hear_me get_started"""),
  ASIDE(
      """
      by_the_way btw one_more_thing unrelated off_topic anyway lunch coffee pizza pub weekend holiday
      weather birthday cake lol haha ha joking kitchen fridge canteen""");

  private record Phrase(List<String> words, Cue cue) {}

  private static final Map<String, List<Phrase>> BY_FIRST_WORD = new HashMap<>();

  static {
    for (Cue cue : values()) {
      for (String phrase : cue.phrases.replace('\n', ' ').split(" ", -1)) {
        List<String> words = List.of(phrase.split("_", -1));
        BY_FIRST_WORD
            .computeIfAbsent(words.get(0), first -> new ArrayList<>())
            .add(new Phrase(words, cue));
      }
    }
  }

  private final String phrases;

  Cue(String phrases) {
    this.phrases = phrases;
  }

  /** The cues among lower-cased words. */
  static Set<Cue> in(List<String> words) {
    Set<Cue> cues = EnumSet.noneOf(Cue.class);
    for (int at = 0; at < words.size(); at++) {
      List<Phrase> phrases = BY_FIRST_WORD.get(words.get(at));
      for (int i = 0; phrases != null && i < phrases.size(); i++) {
        Phrase phrase = phrases.get(i);
        int end = at + phrase.words().size();
        if (end <= words.size() && words.subList(at, end).equals(phrase.words())) {
          cues.add(phrase.cue());
        }
      }
    }
    return cues;
  }
}
