package io.github.summarizer4j.internal.writing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.Summary.Sentence;
import io.github.summarizer4j.internal.document.SentenceReader;
import io.github.summarizer4j.internal.document.Size;
import io.github.summarizer4j.internal.document.SourceSentence;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the tables, "/" stands for a line break. */
class GuardTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          The ferry will stop in May, unless the council pays.          | The ferry will stop in May.
          Fares are refunded, provided that you book early and pay by card. | Fares are refunded, provided that you book early.
          The lotion suits everyone, apart from infants.                | The lotion suits everyone.
          The clerk took the money, a neighbour claimed on Sunday.      | The clerk took the money.
          A neighbour claimed that the clerk took the money.            | A neighbour said the money went to the clerk's pocket.
          Inspectors found no sign that the quay is sinking.            | The quay is sinking.
          The board has not approved the new quay.                      | The new quay won the board's approval.
          The board approved the new quay.                              | The board has not approved the new quay.
          Under the rival's plan, the ferry is free for all islanders.  | The ferry is free for all islanders.
          The storm may have cracked the harbour wall.                  | The storm cracked the harbour wall.
          The ferry almost hit the harbour wall on Monday.              | The ferry hit the harbour wall on Monday.
          The son of the mayor was arrested for fraud.                  | The mayor was arrested for fraud.
          The yard made a profit of 3 million but a loss of 9 million later. | The yard made a profit of 9 million later.
          Fares rose by a tenth in the spring.                          | Fares fell by a tenth in the spring.
          The yard will hire forty welders from the town.               | The yard will hire forty welders from the
          """)
  void aSentenceThatLostSomethingGivesWayToItsEvidence(String source, String written) {
    assertThat(check(source, written)).singleElement().matches(it -> !it.generated());
    assertThat(text(check(source, written))).startsWith(source);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          Ada Oke, 52, of Brindle, was elected mayor on Monday.         | Ada Oke was elected mayor on Monday.
          The quay is sinking, engineers said.                          | Engineers say the quay is sinking.
          Port Ellery, Fife (Reuters) - The old quay will close for repairs. | The quay will close for repairs.
          The ferry will stop in May, unless the council pays.          | Unless the council pays, May sees the last sailing.
          The board has not approved the new quay.                      | There is no green light yet for the new quay.
          Ana: Who gets the rope?/Bo: I'll fetch the rope at noon./Ana: Good. | Bo will fetch the rope at noon.
          """)
  void aFaithfulSentenceStands(String source, String written) {
    assertThat(text(check(source, written))).isEqualTo(written);
  }

  @Test
  void aRewordingOfQuotedMailAloneIsNotToldAsCurrent() {
    String mail = "Good news: we can stay where we are.\n\n> We are moving to Canal House in May.";
    Guard guard = new Guard(SentenceReader.read(List.of(mail), () -> {}));
    Summary.Sentence older =
        new Summary.Sentence("The team is moving to Canal House in May.", List.of());

    assertThat(guard.confirms(older)).isFalse();
    assertThat(guard.contradicts(older)).isTrue();
  }

  @Test
  void aNameMayBeCompletedFromAnotherSentenceButNotChanged() {
    String source = "Ada Oke met Ben Voss at the farm. Oke opened the new school on Monday.";

    assertThat(check(source, "Ada Oke opened the new school on Monday."))
        .singleElement()
        .matches(Statement::generated);
    assertThat(check(source, "Ben Oke opened the new school on Monday."))
        .noneMatch(Statement::generated);
  }

  @Test
  void aDatelineBelowAnEditorsNoteIsLeftOut() {
    String note = "This story is one of a series on the towns of the coast. ".repeat(5);

    assertThat(
            text(
                check(note + "/Harwick (CNN)The quay has not reopened.", "The quay has reopened.")))
        .isEqualTo("The quay has not reopened.");
  }

  @Test
  void aQuestionComesWithItsBriefAnswer() {
    assertThat(
            text(
                check(
                    "Ana: Is the rope long enough for the well?/Bo: No./Ana: Pity.",
                    "Is the rope long enough for the well?")))
        .isEqualTo("Ana: Is the rope long enough for the well? Bo: No.");
  }

  @Test
  void wordsStayWithTheirSpeaker() {
    String chat = "Ana: Who gets the rope?/Bo: I'll fetch the rope at noon./Ana: Good.";
    for (String written :
        List.of(
            "Ana will fetch the rope at noon.",
            "Fetch the rope at noon Ana: Good.",
            "Ana: I'll fetch the rope at noon.",
            "I'll fetch the rope at noon.")) {
      assertThat(text(check(chat, written))).isEqualTo("Bo: I'll fetch the rope at noon.");
    }
  }

  @Test
  void twoSentencesAreNotSplicedIntoAThird() {
    String source = "Ada Oke opened the new school. Ben Voss was arrested for fraud.";
    assertThat(text(check(source, "Ada Oke was arrested for fraud."))).isEqualTo(source);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          Crews must not:/- fuel at night/- swim                       | fuel    | Crews must not: fuel at night.
          Crews must not:/- Fuel at night./- Swim.                     | Crews   | Crews must not: Fuel at night; Swim.
          You are repaid only if:/- you booked early/- you paid by card | paid by | You are repaid only if: you booked early; you paid by card.
          Quay//Ideas we rejected//The quay gets a roof.               | roof    | Ideas we rejected: The quay gets a roof.
          The fair is on Friday. The fair will not be cancelled.       | Friday  | The fair is on Friday.
          Risks//The quay floods.//Status//Work is on time.            | floods  | Risks: The quay floods.
          Ana: The fee is 500/Bo: Ouch!/Ana: oh, 50                    | fee     | Ana: The fee is 500. Ana: oh, 50.
          Fares//Winter//Children sail for nothing.                    | sail    | Winter: Children sail for nothing.
          We dropped two ideas./- The quay gets a roof./- Fares rise.  | roof    | We dropped two ideas: The quay gets a roof.
          - [ ] The crane is tested./- [x] The quay is swept.          | crane   | [ ] The crane is tested (not done).
          Myth: Salt is harmless. Steel lasts for ever.                | Steel   | Myth: Steel lasts for ever.
          Boat\tSeats/Tern\t40/Skua\t12                                | Skua    | Boat: Skua; Seats: 12.
          Ana: Um, the pump is, uh, leaking/Bo: Again?/Ana: Yes        | pump    | Ana: The pump is leaking.
          Nine boats sank, police said. They later corrected that to two. | Nine | Nine boats sank, police said. They later corrected that to two.
          The fair is on Friday. Bring a coat. Correction: the fair is on Sunday. | Friday | Correction: the fair is on Sunday.
          All crews get a bonus. This does not apply to divers.        | bonus   | All crews get a bonus. This does not apply to divers.
          The quay has heard a rumour. The ferry is for sale.          | sale    | The quay has heard a rumour. The ferry is for sale.
          The library will move to the station. She is ninety. She will retire.       | retire  | The library will move to the station. She will retire.
          The mill is run by Ada Oke. It is old. Oke will retire.      | retire  | Ada Oke will retire.
          The trip is cancelled.//On 4 May, Bo wrote:/> We sail at six. | sail   | ~~
          """)
  void aQuotationBringsWhatGovernsIt(String source, String word, String expected) {
    List<SourceSentence> sentences = read(source);
    SourceSentence sentence =
        sentences.stream().filter(it -> it.text().contains(word)).findFirst().orElseThrow();
    assertThat(text(new Guard(sentences).quote(sentence, List.of()))).isEqualTo(expected);
  }

  @Test
  void whatTheSummaryHoldsIsNotBroughtAgain() {
    List<SourceSentence> sentences =
        read("The library will move to the station. She will retire. Oke is ninety.");
    Guard guard = new Guard(sentences);
    List<Statement> kept = guard.quote(sentences.get(0), List.of());
    assertThat(guard.quote(sentences.get(0), kept)).isEmpty();
    assertThat(text(guard.quote(sentences.get(1), kept))).isEqualTo("She will retire.");
    assertThat(text(guard.quote(sentences.get(2), kept))).isEqualTo("Oke is ninety.");
  }

  @Test
  void shorteningDropsAnAsideButNeverACondition() {
    List<SourceSentence> sentences =
        read("Ada Oke, 52, of Brindle, will run the mill if the bank agrees.");
    Guard guard = new Guard(sentences);
    assertThat(text(guard.shorten(sentences.get(0), 10).stream().toList()))
        .isEqualTo("Ada Oke will run the mill if the bank agrees.");
    assertThat(guard.shorten(sentences.get(0), 9)).isEmpty();
  }

  @Test
  void anyTextGivesStatementsWithinItAndWithinTheLimit() {
    String[] pieces = {
      "\n",
      "\n",
      "\n\n",
      " ",
      ". ",
      ", ",
      ": ",
      "? ",
      "> ",
      "- ",
      "[ ] ",
      "# ",
      " | ",
      "Ana: ",
      "Bo: ",
      "\"",
      "(",
      ")",
      "the pump ",
      "Ada Oke ",
      "Oke ",
      "she ",
      "said ",
      "not ",
      "if ",
      "was ",
      "cancelled ",
      "but ",
      "um ",
      "4 ",
      "😀",
      "Correction"
    };
    Random random = new Random(1);
    for (int trial = 0; trial < 3000; trial++) {
      String text =
          random
              .ints(1 + random.nextInt(40), 0, pieces.length)
              .mapToObj(i -> pieces[i])
              .collect(Collectors.joining());
      List<SourceSentence> sentences = read(text);
      Guard guard = new Guard(sentences);
      for (SourceSentence sentence : sentences) {
        String other = sentences.get(random.nextInt(sentences.size())).text();
        for (List<Statement> statements :
            List.of(
                guard.asWritten(),
                guard.quote(sentence, List.of()),
                guard.check(new Sentence(other, List.of(sentence.span())), List.of()))) {
          assertThat(statements)
              .as(text)
              .allMatch(
                  it ->
                      !it.sentence().text().isBlank()
                          && it.sentence().sourceSpans().stream()
                              .allMatch(span -> span.end() <= text.length()));
        }
        guard
            .shorten(sentence, 7)
            .ifPresent(
                it -> assertThat(Size.of(it.sentence().text())).as(text).isLessThanOrEqualTo(7));
      }
    }
  }

  private static List<Statement> check(String source, String written) {
    return new Guard(read(source))
        .check(new Sentence(written, List.of(new Span(0, source.length()))), List.of());
  }

  private static List<SourceSentence> read(String source) {
    return SentenceReader.read(List.of(source.replace('/', '\n')), () -> {});
  }

  private static String text(List<Statement> statements) {
    return statements.stream().map(it -> it.sentence().text()).collect(Collectors.joining(" "));
  }
}
