package io.github.summarizer4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.summarizer4j.Span;
import io.github.summarizer4j.Summary;
import io.github.summarizer4j.cli.Input.Source;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jsoup.nodes.Element;

/**
 * A page with each summary beside its source, where a sentence lights up its evidence. It has no
 * script and loads nothing: sentence N and its evidence share the class {@code sN}, and each N has
 * a rule of style.
 */
final class HtmlPrinter implements Printer {
  private static final String LIGHTING =
      "section:has(.sN:is(:hover,:focus-visible,:target)) .sN{background:var(--lit)}";

  private final Consumer<String> out;
  private final StringBuilder unwritten = new StringBuilder();
  private boolean hasSummary;
  private int sections;
  private int sentencesStyled;

  HtmlPrinter(Consumer<String> out) throws IOException {
    this.out = out;
    unwritten.append(IOUtils.toString(HtmlPrinter.class.getResource("summary.html"), UTF_8));
  }

  @Override
  public void summary(List<Source> sources, Summary summary) {
    hasSummary = true;
    Element section = section(sources.stream().map(HtmlPrinter::title).collect(joining(", ")));
    Element aside = section.appendElement("div").addClass("summary");
    aside.appendElement("h2").text("Summary");
    List<Summary.Sentence> sentences = summary.sentences();
    for (int i = 0; i < sentences.size(); i++) {
      Summary.Sentence sentence = sentences.get(i);
      Element link = aside.appendElement("a").addClass("s" + i).attr("dir", "auto");
      link.text(sentence.text());
      sentence
          .support()
          .ifPresent(
              it -> link.appendElement("small").text("support " + Math.round(100 * it) + "%"));
      if (!sentence.sourceSpans().isEmpty()) {
        link.attr("href", "#" + anchor(i));
        sources
            .get(sentence.document())
            .document()
            .pageOf(sentence.sourceSpans().get(0))
            .ifPresent(page -> link.appendElement("small").text("page " + page));
      }
    }
    aside
        .appendElement("p")
        .text(
            sentences.isEmpty()
                ? "The summary is empty."
                : "Point at a sentence to light up its evidence, or click to go there.");
    Element column = section.appendElement("div").addClass("source");
    for (int document = 0; document < sources.size(); document++) {
      Source source = sources.get(document);
      column.appendElement("h2").text(sources.size() == 1 ? "Source" : title(source));
      mark(source.text(), evidence(sentences, document), column.appendElement("pre"));
    }
    while (sentencesStyled < sentences.size()) {
      write("<style>" + LIGHTING.replace("N", "" + sentencesStyled++) + "</style>");
    }
    write(section);
  }

  @Override
  public void failure(String file, String error) {
    Element section = section(file);
    section.appendElement("p").addClass("error").text(error);
    write(section);
  }

  @Override
  public void finish() {
    write("</body>\n</html>\n");
  }

  /** From each offset on, the sentences that draw on the text there. Spans may overlap. */
  private static NavigableMap<Integer, SortedSet<Integer>> evidence(
      List<Summary.Sentence> sentences, int document) {
    NavigableMap<Integer, SortedSet<Integer>> users = new TreeMap<>();
    users.put(0, new TreeSet<>());
    for (int i = 0; i < sentences.size(); i++) {
      if (sentences.get(i).document() == document) {
        for (Span span : sentences.get(i).sourceSpans()) {
          users.put(span.start(), new TreeSet<>(users.floorEntry(span.start()).getValue()));
          users.put(span.end(), new TreeSet<>(users.floorEntry(span.end()).getValue()));
          for (Set<Integer> stretch : users.subMap(span.start(), span.end()).values()) {
            stretch.add(i);
          }
        }
      }
    }
    return users;
  }

  private void mark(String text, NavigableMap<Integer, SortedSet<Integer>> evidence, Element into) {
    Set<Integer> anchored = new HashSet<>();
    evidence.forEach(
        (start, sentences) -> {
          Integer end = evidence.higherKey(start);
          Element holder = sentences.isEmpty() ? into : into.appendElement("mark");
          for (int sentence : sentences) {
            holder.addClass("s" + sentence);
            if (anchored.add(sentence)) {
              holder.appendElement("span").id(anchor(sentence)).addClass("s" + sentence);
            }
          }
          holder.appendText(text.substring(start, end == null ? text.length() : end));
        });
  }

  private Element section(String title) {
    sections++;
    Element section = new Element("section");
    section.appendElement("h1").text(title);
    return section;
  }

  private String anchor(int sentence) {
    return "evidence-" + sections + "-" + (sentence + 1);
  }

  private static String title(Source source) {
    return source.name().equals("-") ? "Standard input" : source.name();
  }

  /** A run in which every file fails writes no page, and so replaces none. */
  private void write(Object markup) {
    unwritten.append(markup).append('\n');
    if (hasSummary) {
      out.accept(unwritten.toString());
      unwritten.setLength(0);
    }
  }
}
