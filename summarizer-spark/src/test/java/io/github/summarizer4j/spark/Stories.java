package io.github.summarizer4j.spark;

import java.util.List;

/** Invented news, each story long enough for the model to be run on it. */
final class Stories {
  static final List<String> ALL =
      List.of(
          """
          The ferry between Ostwick and the island of Marn will run all winter for the first time, \
          its owner said on Tuesday. The service used to stop in November, leaving the island's 340 \
          residents with one cargo boat a week. A new vessel with a stronger hull arrived last \
          month. It carries 120 passengers and twelve cars. Fares will stay the same until spring, \
          although the company expects to lose money on the route in January. Teachers at the \
          island's school, who had campaigned for the change, said that older pupils could now come \
          home at weekends.""",
          """
          A library in Pellam has recovered a book that was borrowed 61 years ago. The atlas was \
          found by builders behind a kitchen cupboard, wrapped in newspaper. Its maps are in good \
          condition, but the cover has been eaten by mice. The head librarian said that no fine \
          would be charged, because the borrower could not be traced. The atlas will go on show in \
          the reading room next week. The library has also announced an amnesty for all overdue \
          books, which lasts until the end of March and has already brought back 200 volumes.""",
          """
          Growers in the Tessel valley expect their smallest apple harvest in a decade after a late \
          frost killed most of the blossom. Temperatures fell to minus six degrees on two nights in \
          April. Some farmers lit fires between the trees, but the wind carried the heat away. The \
          growers' union has asked the regional government for emergency loans. Prices in shops are \
          unlikely to rise much, because imports will fill the gap. The valley's cider festival will \
          go ahead in October, using juice that was stored from last year.""");

  private Stories() {}
}
