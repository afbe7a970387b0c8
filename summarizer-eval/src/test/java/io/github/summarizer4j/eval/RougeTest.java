package io.github.summarizer4j.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.Gson;
import io.github.summarizer4j.SummarizerException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RougeTest {
  private final Rouge rouge = Rouge.standard();

  private record Case(String summary, List<String> references, boolean stem, List<Double> scores) {}

  @Test
  void equalsRougeScore() throws IOException {
    List<String> lines = Files.readAllLines(Path.of("src/test/resources/rouge-score.jsonl"));
    assertThat(lines).isNotEmpty();
    for (String line : lines) {
      Case test = new Gson().fromJson(line, Case.class);
      Rouge peer = (test.stem ? rouge : rouge.withoutStemming()).withoutSentenceSplitting();
      RougeScores scores = peer.score(test.summary, test.references);
      double[] values =
          Stream.of(
                  scores.rouge1(),
                  scores.rouge2(),
                  scores.rougeL(),
                  scores.rougeLsum(),
                  peer.rougeN(3, test.summary, test.references),
                  peer.rougeN(7, test.summary, test.references))
              .flatMapToDouble(s -> DoubleStream.of(s.precision(), s.recall(), s.f1()))
              .toArray();
      assertThat(values)
          .as(line)
          .containsExactly(test.scores.stream().mapToDouble(v -> v).toArray(), within(1e-9));
    }
  }

  @Test
  void subsequencesEqualThoseOfTheFullTable() {
    Random random = new Random(5);
    Lexicon lexicon = new Lexicon(false);
    int vocabulary = lexicon.ids("a b c d e f g h i j k l m n o p q r s t u v w x y z").length;
    Lcs lcs = new Lcs(lexicon);
    for (int trial = 0; trial < 300; trial++) {
      int[] a = random.ints(random.nextInt(260), 0, 1 + trial % vocabulary).sorted().toArray();
      int[] b = random.ints(random.nextInt(260), 0, 1 + trial % vocabulary).toArray();
      if (trial % 3 > 0) { // Sorted words leave whole bands without a match, for carries to cross.
        a = random.ints(a.length, 0, 1 + trial % vocabulary).toArray();
      }
      int[][] table = new int[a.length + 1][b.length + 1];
      for (int i = 0; i < a.length; i++) {
        for (int j = 0; j < b.length; j++) {
          table[i + 1][j + 1] =
              a[i] == b[j] ? table[i][j] + 1 : Math.max(table[i][j + 1], table[i + 1][j]);
        }
      }
      boolean[] used = new boolean[a.length];
      lcs.mark(a, b, used);
      int marked = 0;
      int next = 0;
      for (int i = 0; i < a.length; i++) {
        while (used[i] && b[next++] != a[i]) {} // Runs off the end unless it is a subsequence.
        marked += used[i] ? 1 : 0;
      }
      assertThat(lcs.length(a, b)).isEqualTo(marked).isEqualTo(table[a.length][b.length]);
    }
  }

  @Test
  void keepsOtherScripts() {
    assertThat(rouge.score("мост закрыт", "Мост закрыт").rouge2().f1()).isEqualTo(1);
    assertThat(rouge.score("мост закрыт 2031", "кошка спит 2031").rouge1().f1())
        .isCloseTo(1 / 3.0, within(1e-12));
    assertThat(rouge.score("桥梁关闭", "桥梁开放").rouge1().f1()).isEqualTo(0.5);
    assertThat(rouge.score("caf\u00e9", "cafe\u0301").rouge1().f1()).isEqualTo(1);
  }

  @Test
  void splitsTextWithoutLineBreaksForLsum() {
    String summary = "The pump failed. We left early.\n";
    String swapped = "We left early. The pump failed.";
    assertThat(rouge.score(summary, swapped).rougeLsum().f1()).isEqualTo(1);
    assertThat(rouge.withoutSentenceSplitting().score(summary, swapped).rougeLsum().f1())
        .isEqualTo(0.5);
  }

  @Test
  void scoresTextsOfNoWordsAndOfMany() {
    assertThat(rouge.score(".", ".").rougeLsum().f1()).isZero();
    assertThat(rouge.score("a b ".repeat(2500), "b a ".repeat(2500)).rougeLsum().recall())
        .isEqualTo(4999 / 5000.0);
    assertThatThrownBy(() -> rouge.score("a ".repeat(Rouge.MAX_WORDS + 1), "a"))
        .isInstanceOf(SummarizerException.class);
  }

  @Test
  void printsItsSettings() {
    assertThat(rouge.withoutStemming().score("a", "a").toString())
        .contains("rouge1|stem:none|refs:best", "rougeLsum|stem:none|refs:best|sentences:split");
  }
}
