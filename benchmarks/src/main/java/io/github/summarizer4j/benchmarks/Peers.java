package io.github.summarizer4j.benchmarks;

import io.github.summarizer4j.benchmarks.Scoreboard.Entry;
import io.github.summarizer4j.data.Example;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A checkpoint on CTranslate2, then here with the same search and input, then here with the
 * defaults, each in a process of its own: HUB_ID DATASET ROWS WORK_DIR [PEER_OPTION...]. The
 * options go to ctranslate2_generate.py. With the system property {@code mode=single}, we take one
 * document at a time. Run it in the repository's root.
 */
public final class Peers {
  private static final String MODE = System.getProperty("mode", "batch");

  private Peers() {}

  public static void main(String[] arguments) throws IOException {
    String model = arguments[0];
    List<Example> rows = Subject.rows(arguments[1], Long.parseLong(arguments[2]));
    Path work = Files.createDirectories(Path.of(arguments[3]));
    Path documents = work.resolve("documents.jsonl");
    Subject.save(documents, rows, "document", rows.stream().map(Example::document).toList());
    Scoreboard board = new Scoreboard(rows);
    board.heading(model + ", " + MODE);

    Path theirs = work.resolve("ctranslate2.jsonl");
    Contender script =
        Contender.python(Path.of("benchmarks", "peers", "ctranslate2_generate.py"))
            .with("--model", model, "--converted", work.resolve(model))
            .with("--dataset", documents, "--output", theirs)
            .with(List.of(arguments).subList(4, arguments.length).toArray());
    Entry peer = board.print("CTranslate2", board.entry(script.run(), theirs), null);

    for (boolean shortcuts : List.of(false, true)) {
      String name = shortcuts ? "defaults" : "exact";
      Path ours = work.resolve(name + ".jsonl");
      Contender jvm =
          Contender.java(
                  Throughput.class,
                  "-Xmx256m",
                  "-Dthreads=" + Subject.THREADS,
                  "-Dshortcuts=" + shortcuts,
                  "-DwarmUp=" + System.getProperty("warmUp", arguments[1]),
                  "-DwarmUpRows=" + Integer.getInteger("warmUpRows", 0))
              .with(arguments[1], rows.size(), MODE, ours, model);
      board.print("summarizer4j, " + name, board.entry(jvm.run(), ours), peer);
    }
  }
}
