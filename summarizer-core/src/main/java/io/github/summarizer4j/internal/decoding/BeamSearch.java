package io.github.summarizer4j.internal.decoding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Beam search, for every model. Its caller advances it: {@link #prepare}, a run of the network if
 * that asks for one, and {@link #step}, until it {@link #isDone}.
 */
public final class BeamSearch {
  private static final Comparator<Hypothesis> BEST_FIRST =
      Comparator.comparingDouble(Hypothesis::score).reversed();

  /**
   * What is fixed for one search.
   *
   * @param beams how many hypotheses stay alive
   * @param maxLength the most tokens to write, counting the stop token
   * @param enough search stops once this many hypotheses have ended; if that is more than {@code
   *     beams}, only when no live one scores above the worst of them
   * @param margin a beam is dropped once its log-probability is this far below the best one's
   */
  public record Settings(
      int beams,
      int startToken,
      int stopToken,
      int maxLength,
      Scoring scoring,
      int enough,
      double margin) {}

  private record Extension(
      int beam, int token, float logProbability, Covscore covscore, double score) {}

  private final Settings settings;
  private final int beams;
  private final StepDecoder decoder;
  private final List<Candidates> candidates;
  private final List<Hypothesis> ended = new ArrayList<>();
  private List<Hypothesis> live;
  private int[] parents = {0};
  private int length = 1;
  private boolean skipped;
  private boolean done;

  public BeamSearch(Settings settings, List<Rule> rules, StepDecoder decoder) {
    this.settings = settings;
    this.decoder = decoder;
    beams = settings.beams();
    candidates = Stream.generate(Candidates::new).limit(beams).toList();
    live = List.of(new Hypothesis(settings.startToken(), rules));
    done = settings.maxLength() < 1;
  }

  public StepDecoder decoder() {
    return decoder;
  }

  public boolean isDone() {
    return done;
  }

  /** Hands the live beams to the decoder, and returns whether its network must run. */
  public boolean prepare() {
    int[] tokens = new int[live.size()];
    boolean forced = true;
    for (int beam = 0; beam < live.size(); beam++) {
      tokens[beam] = live.get(beam).token();
      forced &= live.get(beam).onlyToken().isPresent();
    }
    int[] extended = Arrays.copyOf(parents, live.size());
    skipped = forced && decoder.skip(extended, tokens);
    return !skipped && decoder.prepare(extended, tokens, 2 * beams + mostBans());
  }

  /** Extends the beams by one token. */
  public void step() {
    gatherCandidates();
    List<Extension> best = bestExtensions();
    List<Hypothesis> next = new ArrayList<>();
    parents = new int[beams];
    double floor = floor(best);
    for (int rank = 0; rank < best.size() && next.size() < beams; rank++) {
      Extension extension = best.get(rank);
      if (extension.logProbability() < floor) {
        continue;
      }
      if (extension.token() != settings.stopToken() && length < settings.maxLength()) {
        parents[next.size()] = extension.beam();
        next.add(extend(extension));
      } else if (rank < beams) {
        ended.add(extend(extension));
      }
    }
    ended.sort(BEST_FIRST);
    ended.subList(Math.min(beams, ended.size()), ended.size()).clear();
    done = next.isEmpty() || hasEnough(next.get(0));
    live = done ? live : next;
    length++;
  }

  /**
   * Up to {@code beams} hypotheses, best first. If the rules let none reach its end, those that got
   * furthest.
   */
  public List<Hypothesis> ranked() {
    return ended.isEmpty() ? live : ended;
  }

  /** What has been written for good: the tokens of an only beam, or else none. */
  public int[] settled() {
    return beams == 1 ? ranked().get(0).tokens() : new int[0];
  }

  private int mostBans() {
    int most = 0;
    for (Hypothesis hypothesis : live) {
      most = Math.max(most, hypothesis.rules().stream().mapToInt(Rule::bans).sum());
    }
    return most;
  }

  private void gatherCandidates() {
    candidates.forEach(Candidates::clear);
    if (!skipped) {
      decoder.offer(candidates.subList(0, live.size()));
    }
    for (int beam = 0; beam < live.size(); beam++) {
      live.get(beam).onlyToken().ifPresent(candidates.get(beam)::force);
      for (Rule rule : live.get(beam).rules()) {
        rule.apply(candidates.get(beam));
        candidates.get(beam).dropBanned();
      }
    }
  }

  /** Twice as many as there are beams, so that enough go on even if every beam offers to stop. */
  private List<Extension> bestExtensions() {
    Scoring scoring = settings.scoring();
    double divisor = scoring.lengthPenalty().divisor(length);
    List<Extension> best = new ArrayList<>();
    double threshold = Double.NEGATIVE_INFINITY;
    for (int beam = 0; beam < live.size(); beam++) {
      Candidates offered = candidates.get(beam);
      Covscore covscore =
          scoring.covscoreWeight() > 0
              ? live.get(beam).covscore.after(offered.attention())
              : Covscore.NONE;
      double charge = scoring.charge(covscore, length);
      for (int i = 0; i < offered.size(); i++) {
        float logProbability = live.get(beam).logProbability + offered.score(i);
        double score = logProbability / divisor - charge;
        if (score > threshold) {
          insert(best, new Extension(beam, offered.token(i), logProbability, covscore, score));
          threshold = best.size() < 2 * beams ? threshold : best.get(2 * beams - 1).score();
        }
      }
    }
    return best;
  }

  private void insert(List<Extension> best, Extension extension) {
    int rank = best.size();
    while (rank > 0 && best.get(rank - 1).score() < extension.score()) {
      rank--;
    }
    best.add(rank, extension);
    if (best.size() > 2 * beams) {
      best.remove(2 * beams);
    }
  }

  /** Ended hypotheses count too, or the stragglers would run on long after the best has ended. */
  private double floor(List<Extension> best) {
    double top = best.isEmpty() ? Double.NEGATIVE_INFINITY : best.get(0).logProbability();
    for (Hypothesis hypothesis : ended) {
      top = Math.max(top, hypothesis.logProbability);
    }
    return top - settings.margin();
  }

  private Hypothesis extend(Extension by) {
    Hypothesis parent = live.get(by.beam());
    List<Rule> rules = new ArrayList<>(parent.rules());
    rules.replaceAll(rule -> rule.after(by.token(), candidates.get(by.beam())));
    return new Hypothesis(
        parent, by.token(), rules, by.logProbability(), by.covscore(), by.score());
  }

  private boolean hasEnough(Hypothesis bestLive) {
    return ended.size() >= settings.enough()
        || (ended.size() == beams && ended.get(beams - 1).score() >= bestLive.score());
  }
}
