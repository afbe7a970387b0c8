package io.github.summarizer4j.train;

import io.github.summarizer4j.network.Vocabulary;
import io.github.summarizer4j.pointer.PointerRuntime;
import io.github.summarizer4j.search.Candidates;
import io.github.summarizer4j.train.corpus.EncodedExample;
import java.util.List;
import java.util.stream.IntStream;

/** Scores a given summary on ONNX Runtime, step by step as search would. */
final class TeacherForcing {
  private TeacherForcing() {}

  /** The summary changes beams at each step, beside a decoy, so that reordering is tested too. */
  static float[] logProbabilities(PointerRuntime runtime, EncodedExample example, int vocabulary) {
    int[] target = example.target();
    return runtime.decode(
        example.source(),
        true,
        decoder -> {
          float[] scores = new float[target.length];
          for (int t = 0; t < target.length; t++) {
            int beam = t % 2;
            int parent = t == 0 ? 0 : 1 - beam;
            int[] tokens = {Vocabulary.UNKNOWN, Vocabulary.UNKNOWN};
            tokens[beam] = t == 0 ? Vocabulary.START : target[t - 1];
            List<Candidates> next = List.of(new Candidates(), new Candidates());
            decoder.advance(new int[] {parent, parent}, tokens, vocabulary, next);
            scores[t] = scoreOf(next.get(beam), target[t]);
          }
          return scores;
        });
  }

  private static float scoreOf(Candidates candidates, int token) {
    return candidates.score(
        IntStream.range(0, candidates.size())
            .filter(i -> candidates.token(i) == token)
            .findFirst()
            .orElseThrow());
  }
}
