package io.github.summarizer4j.examples;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.summarizer4j.Style;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummaryOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the README and the pages under docs/ to the code. */
class ManualTest {
  private static final Path ROOT = Path.of("../..");
  private static final Path README = ROOT.resolve("README.md");

  /** One of our artifacts with a version: in a POM, or as Gradle's and Spark's coordinates. */
  private static final Pattern DEPENDENCY =
      Pattern.compile("(summarizer-[a-z4-]+)(?:</artifactId>\\s*<version>|:)(\\d[\\w.-]*\\w)");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      Stream<Path> readmes = Stream.of(README, ROOT.resolve("examples/README.md"));
      return Stream.concat(readmes, docs.filter(file -> file.toString().endsWith(".md"))).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachJavaSnippetStandsInAnExample(Path page) throws IOException {
    List<String> sources = new ArrayList<>(sourcesIn("examples"));
    sources.addAll(sourcesIn("release/newcomer"));
    for (FencedCodeBlock block : find(FencedCodeBlock.class, page)) {
      if (block.getInfo().equals("java")) {
        // A reader's module has a name of its own.
        String snippet = unindented(block.getLiteral().replaceFirst("^module \\S+ \\{\\R", ""));
        assertThat(sources)
            .withFailMessage("No source under examples/ has this snippet of %s:%s", page, snippet)
            .anyMatch(source -> source.contains(snippet));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachDependencyHasTheProjectsVersion(Path page) throws IOException {
    assertThat(DEPENDENCY.matcher(Files.readString(page)).results())
        .allSatisfy(
            dependency -> {
              assertThat(ROOT.resolve(dependency.group(1)).resolve("pom.xml")).exists();
              assertThat(dependency.group(2))
                  .as("%s in %s", dependency.group(1), page)
                  .isEqualTo(System.getProperty("project.version"));
            });
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachRelativeLinkResolves(Path page) throws IOException {
    for (Link link : find(Link.class, page)) {
      String[] parts = link.getDestination().split("#", 2);
      if (!parts[0].contains(":")) {
        Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
        assertThat(target).as("A link in %s", page).exists();
        if (parts.length > 1) {
          assertThat(find(Heading.class, target))
              .as("A link in %s", page)
              .map(ManualTest::anchor)
              .contains(parts[1]);
        }
      }
    }
  }

  @Test
  void theReadmeShowsWhatTheBundledModelWrites() throws IOException {
    String actionItems;
    try (Summarizer summarizer = Summarizer.create()) {
      SummaryOptions options = SummaryOptions.builder().style(Style.ACTION_ITEMS).build();
      actionItems =
          summarizer.summarize(Files.readString(Path.of("../meeting.txt")), options).lines();
    }
    assertThat(find(BlockQuote.class, README))
        .map(quote -> text(quote.getFirstChild()).lines().toList())
        .containsExactly(
            Program.run(QuickStart::main, "../ticket.txt"),
            actionItems.lines().toList(),
            Program.run(QuickStart::main, "../article.txt"));
  }

  @Test
  void theReadmeHasSnippetsToCheck() throws IOException {
    assertThat(find(FencedCodeBlock.class, README)).map(FencedCodeBlock::getInfo).contains("java");
    assertThat(DEPENDENCY.matcher(Files.readString(README)).results()).hasSizeGreaterThan(1);
  }

  private static List<String> sourcesIn(String folder) throws IOException {
    List<String> sources = new ArrayList<>();
    try (Stream<Path> files = Files.walk(ROOT.resolve(folder))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        sources.add(unindented(Files.readString(file)));
      }
    }
    return sources;
  }

  /** Each line stands between line breaks, so that only whole lines match. */
  private static String unindented(String code) {
    return "\n" + String.join("\n", code.lines().map(String::strip).toList()) + "\n";
  }

  private static <T extends Node> List<T> find(Class<T> kind, Path page) throws IOException {
    Node document = Parser.builder().build().parse(Files.readString(page));
    return descendants(document).filter(kind::isInstance).map(kind::cast).toList();
  }

  private static Stream<Node> descendants(Node node) {
    return Stream.iterate(node.getFirstChild(), child -> child != null, Node::getNext)
        .flatMap(child -> Stream.concat(Stream.of(child), descendants(child)));
  }

  /** As GitHub derives it. */
  private static String anchor(Heading heading) {
    return text(heading).toLowerCase(Locale.ROOT).replaceAll("(?U)[^\\w -]", "").replace(' ', '-');
  }

  private static String text(Node node) {
    return TextContentRenderer.builder().build().render(node).strip();
  }
}
