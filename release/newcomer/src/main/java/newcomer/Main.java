package newcomer;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Prints how a file was summarized, and then its summary. A second argument names a model. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws IOException {
    try (Summarizer summarizer =
        arguments.length == 1
            ? Summarizer.create()
            : Summarizer.builder().model(arguments[1]).build()) {
      Summary summary = summarizer.summarize(Files.readString(Path.of(arguments[0])));
      System.out.println(summary.method());
      System.out.println(summary.text());
    }
  }
}
