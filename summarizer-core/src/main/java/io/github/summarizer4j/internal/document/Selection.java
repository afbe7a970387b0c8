package io.github.summarizer4j.internal.document;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.internal.text.Words;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * Chooses sentences for a summary, in time near linear in their length. Each next one adds the most
 * for its length: of the words that a summary is expected to hold, and of the text's point.
 */
public final class Selection {
  // Chosen on validation data.
  /** What the main point is worth, in expected words. */
  private static final double POINT_WORDS = 3;

  private static final double FOCUS_WORDS = 40;

  /** And the name of a speaker whom the summary has not yet quoted. */
  private static final double NAME_WORDS = 0.8;

  /** Added to each length, so that scraps do not win by being short. */
  private static final double SENTENCE_COST = 3;

  /** A sentence is on the focus if it has this share of it, and this share of the best one's. */
  private static final double LEAST_RELEVANCE = 0.2;

  private static final double NEAR_THE_MOST_RELEVANT = 0.6;

  /** A news story's first sentence is its main event unless another is rated this much higher. */
  private static final double LEAD_ADVANTAGE = 1.3;

  /** The rater knows no word of other languages, so there a place counts for more. */
  private static final double FOREIGN_LEAD_ADVANTAGE = 2;

  /** A main point that is rated lower competes by its merit. */
  private static final double SURE = 0.6;

  /** Of any content word, lest one likely word stand for a whole sentence of unlikely ones. */
  private static final double LEAST_WORTH = 0.05;

  /** Taking a sentence this near the best bounds how often each is scored again. */
  private static final double NEAR_ENOUGH = 0.98;

  private final RatedText text;
  private final Runnable checkpoint;
  private final Terms terms = Terms.english();
  private final int[] indices;
  private final double[] relevance;
  private final boolean focused;
  private final int key;
  private final boolean sure;

  /** By stem: the mean of the chances that its occurrences were given. */
  private final float[] meanChances;

  /** A focus that the text does not speak of, a blank one included, has no effect. */
  public Selection(RatedText text, String focus, WordMeanings meanings, Runnable checkpoint) {
    this.text = text;
    this.checkpoint = checkpoint;
    List<SourceSentence> sentences = text.sentences();
    indices = sentences.stream().mapToInt(SourceSentence::index).toArray();
    relevance = new double[sentences.size()];
    if (!focus.isBlank()) {
      Arrays.setAll(relevance, new Query(focus, sentences, meanings, checkpoint)::relevance);
    }
    double most = Arrays.stream(relevance).max().orElse(0);
    focused = most >= LEAST_RELEVANCE;
    Arrays.setAll(
        relevance,
        i -> focused && relevance[i] >= NEAR_THE_MOST_RELEVANT * most ? relevance[i] / most : 0);
    meanChances = meanChances(text.ratings());
    Optional<SourceSentence> verdict = focused ? Optional.empty() : Verdict.of(sentences);
    key = verdict.map(this::placeOf).orElseGet(this::mainPoint);
    sure = verdict.isPresent() || standing(key) >= SURE;
  }

  public boolean isFocused() {
    return focused;
  }

  /** The guard may bring a sentence that was set aside, and so has no place here. */
  public boolean isOnFocus(SourceSentence sentence) {
    int place = placeOf(sentence);
    return place >= 0 && relevance[place] > 0;
  }

  /** The best sentence on the focus, or else the verdict or the main point. */
  public SourceSentence key() {
    return text.sentences().get(key);
  }

  /** Whether a sentence is the key, and so surely that it comes before all others. */
  public boolean isKey(SourceSentence sentence) {
    return sure && sentence.index() == indices[key];
  }

  /** The rater's view, unless the text's own headings say that it matters more. */
  public double point(SourceSentence sentence) {
    return Math.max(rating(sentence).point(), Verdict.explainsIncident(sentence) ? SURE : 0);
  }

  public Rating rating(SourceSentence sentence) {
    int place = placeOf(sentence);
    return place < 0 ? Rating.NONE : text.ratings().get(place);
  }

  /** How much of a sentence's worth another wording of it keeps, from 0 to 1. */
  public double share(SourceSentence sentence, String wording) {
    int[] kept = terms.of(SentenceReader.words(wording));
    int[] stems = terms.stems(sentence.words());
    float[] chances = rating(sentence).once();
    double has = 0;
    double all = Double.MIN_NORMAL;
    for (int at = 0; at < chances.length; at++) {
      if (terms.isTerm(stems[at])) {
        double worth = LEAST_WORTH + chances[at];
        all += worth;
        has += Arrays.binarySearch(kept, stems[at]) >= 0 ? worth : 0;
      }
    }
    return has / all;
  }

  /** The ratings of some sentences, which are in the text's order, for a model's search. */
  public Ratings ratings(List<SourceSentence> sentences) {
    float[] standings = new float[sentences.size()];
    List<Span> words = new ArrayList<>();
    FloatBuffer logits =
        FloatBuffer.allocate(2 * sentences.stream().mapToInt(it -> it.words().size()).sum());
    for (int i = 0; i < standings.length; i++) {
      SourceSentence sentence = sentences.get(i);
      Rating rating = rating(sentence);
      standings[i] = logit(isKey(sentence) ? 1 : rating.point());
      List<Span> spans = Words.spans(sentence.span().in(sentence.source()));
      int start = sentence.span().start();
      for (int at = 0; at < spans.size() && spans.size() == rating.once().length; at++) {
        words.add(new Span(start + spans.get(at).start(), start + spans.get(at).end()));
        logits.put(logit(rating.once()[at])).put(logit(rating.pairs()[at]));
      }
    }
    List<Span> spans = sentences.stream().map(SourceSentence::span).toList();
    return new Ratings(spans, FloatBuffer.wrap(standings), words, logits.flip());
  }

  /** Returns the best sentences, the key first and then by merit, until they have so many words. */
  public List<SourceSentence> best(int words) {
    List<SourceSentence> best = new ArrayList<>();
    Round round = new Round();
    for (int taken = 0; taken < words && round.hasNext(); ) {
      SourceSentence next = round.next();
      round.cover(next, at -> true);
      best.add(next);
      taken += next.size();
    }
    return best;
  }

  /** The merit of so many words that add so many expected ones. */
  public static double merit(double gain, int words) {
    return gain / (words + SENTENCE_COST);
  }

  /** Offers each sentence: the key first, and then the best given what is covered so far. */
  public final class Round {
    private record Candidate(int place, double merit) {}

    private final int[] uses = new int[meanChances.length];
    private final Map<String, Integer> turns = new HashMap<>();
    private final BitSet deferred = new BitSet();
    private final Queue<Candidate> queue =
        new PriorityQueue<>(
            Comparator.comparingDouble((Candidate it) -> -it.merit())
                .thenComparingInt(Candidate::place));

    public Round() {
      for (int place = 0; place < relevance.length; place++) {
        double merit = merit(text.sentences().get(place));
        queue.add(new Candidate(place, place == key && sure ? Double.POSITIVE_INFINITY : merit));
      }
    }

    public boolean hasNext() {
      return !queue.isEmpty();
    }

    public SourceSentence next() {
      // Merit only falls, so a stale one is an upper bound (Minoux 1978).
      while (true) {
        checkpoint.run();
        int place = queue.remove().place();
        SourceSentence sentence = text.sentences().get(place);
        if (deferred.get(place) || !requeues(place, merit(sentence))) {
          return sentence;
        }
      }
    }

    /** Puts a sentence back, once, if its merit has turned out lower than another's. */
    public boolean defers(SourceSentence sentence, double merit) {
      int place = placeOf(sentence);
      boolean defers = !deferred.get(place) && requeues(place, merit);
      deferred.set(place);
      return defers;
    }

    /** Notes that the summary has a wording of a sentence. */
    public void cover(SourceSentence sentence, String wording) {
      cover(sentence, wordsIn(sentence, wording));
    }

    /** Of a sentence as it stands, with its speaker. */
    public double merit(SourceSentence sentence) {
      int words = sentence.size() + Size.of(sentence.context().speaker());
      return Selection.merit(gain(sentence, at -> true), words);
    }

    /** The expected words that a wording of a sentence would add. */
    public double gain(SourceSentence sentence, String wording) {
      return gain(sentence, wordsIn(sentence, wording));
    }

    private double gain(SourceSentence sentence, IntPredicate kept) {
      Rating rating = rating(sentence);
      int[] stems = rating.stems();
      double fresh = 0;
      double whole = Double.MIN_NORMAL;
      for (int at = 0; at < stems.length; at++) {
        double chance = (rating.once()[at] + meanChances[stems[at]]) / 2;
        int earlier = uses[stems[at]]++;
        if (kept.test(at)) {
          fresh += earlier == 0 ? chance : chance * Math.pow(rating.again()[at], earlier);
        }
        whole += chance;
      }
      for (int stem : stems) {
        uses[stem]--;
      }
      int place = placeOf(sentence);
      double onFocus = place < 0 ? 0 : FOCUS_WORDS * relevance[place];
      String speaker = sentence.context().speaker();
      double name = speaker.isEmpty() ? 0 : NAME_WORDS / (1 + turns.getOrDefault(speaker, 0));
      return fresh + name + POINT_WORDS * point(sentence) * fresh / whole + onFocus;
    }

    private void cover(SourceSentence sentence, IntPredicate kept) {
      turns.merge(sentence.context().speaker(), 1, Integer::sum);
      Rating rating = rating(sentence);
      for (int at = 0; at < rating.stems().length; at++) {
        uses[rating.stems()[at]] += kept.test(at) ? 1 : 0;
      }
    }

    private boolean requeues(int place, double merit) {
      return !(place == key && sure)
          && !queue.isEmpty()
          && merit < NEAR_ENOUGH * queue.element().merit()
          && queue.add(new Candidate(place, merit));
    }
  }

  private static IntPredicate wordsIn(SourceSentence sentence, String wording) {
    Set<String> words = new HashSet<>(SentenceReader.words(wording));
    return at -> words.contains(sentence.words().get(at));
  }

  private int mainPoint() {
    int best = 0;
    double highest = 0;
    for (int place = 0; place < relevance.length; place++) {
      double standing = standing(place);
      best = standing > highest ? place : best;
      highest = Math.max(highest, standing);
    }
    return best;
  }

  private double standing(int place) {
    if (text.sentences().get(place).isHeading()) {
      return 0;
    }
    boolean lead = place == 0 || (place == 1 && text.sentences().get(0).isHeading());
    double point = text.ratings().get(place).point();
    if (lead && text.newsLike()) {
      point *= text.english().isEmpty() ? FOREIGN_LEAD_ADVANTAGE : LEAD_ADVANTAGE;
    }
    return point + FOCUS_WORDS * relevance[place];
  }

  /** Negative for a sentence that was set aside. */
  private int placeOf(SourceSentence sentence) {
    return Arrays.binarySearch(indices, sentence.index());
  }

  private static float logit(float chance) {
    return (float) Math.log((chance + 1e-6) / (1 - chance + 1e-6));
  }

  private static float[] meanChances(List<Rating> ratings) {
    int stems = ratings.stream().flatMapToInt(it -> Arrays.stream(it.stems())).max().orElse(-1) + 1;
    float[] means = new float[stems];
    int[] counts = new int[stems];
    for (Rating rating : ratings) {
      for (int at = 0; at < rating.stems().length; at++) {
        int stem = rating.stems()[at];
        means[stem] += (rating.once()[at] - means[stem]) / ++counts[stem];
      }
    }
    return means;
  }
}
