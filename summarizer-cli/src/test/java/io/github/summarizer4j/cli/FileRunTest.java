package io.github.summarizer4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileRunTest {
  private static final String TEXT = "The café’s 🍰 fridge failed.\r\nCrews drained the cellar.";

  @TempDir Path folder;
  @TempDir Path elsewhere;
  private Path good;
  private Path bad;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @BeforeEach
  void writeFiles() throws IOException {
    bad = Files.writeString(folder.resolve("a.pdf"), "No PDF.");
    good = Files.writeString(folder.resolve("b.txt"), TEXT);
    Files.writeString(Files.createDirectory(folder.resolve("c")).resolve("d.md"), "It *rained*.");
    Files.writeString(Files.createDirectory(folder.resolve(".git")).resolve("HEAD"), "Hidden.");
    Files.writeString(folder.resolve("~$b.docx"), "Word's lock.");
  }

  @Test
  void aFolderGivesAnObjectForEachFileAndABadOneFailsAlone() {
    assertThat(run("summarize", folder, "--json")).isEqualTo(Main.USER_ERROR);
    assertThat(objects())
        .extracting(it -> Path.of(it.get("file").getAsString()))
        .containsExactly(bad, good, folder.resolve("c/d.md"));
    assertThat(objects().get(0).keySet()).containsExactly("file", "error");
    assertThat(objects().get(2).get("summary").getAsString()).isEqualTo("It rained.");
    assertThat(err.toString()).contains("a.pdf", "1 of 3 files failed");
  }

  @Test
  void spansAreOffsetsIntoTheText() {
    assertThat(run("summarize", good, "--json")).isZero();
    List<JsonElement> sentences = objects().get(0).getAsJsonArray("sentences").asList();
    assertThat(sentences).hasSize(2);
    for (JsonElement sentence : sentences) {
      JsonObject span = sentence.getAsJsonObject().getAsJsonArray("spans").get(0).getAsJsonObject();
      assertThat(TEXT.substring(span.get("start").getAsInt(), span.get("end").getAsInt()))
          .isEqualTo(span.get("text").getAsString())
          .isEqualTo(sentence.getAsJsonObject().get("text").getAsString());
    }
  }

  @Test
  void aSummaryOfSeveralFilesNamesTheFileOfEachSentence() {
    assertThat(run("summarize", bad, good, "--together", "--json")).isEqualTo(Main.USER_ERROR);
    assertThat(objects().get(1).getAsJsonArray("sentences"))
        .isNotEmpty()
        .allSatisfy(
            it -> assertThat(it.getAsJsonObject().get("file").getAsString()).endsWith("b.txt"));
  }

  @Test
  void noModelIsLoadedUnlessAFileCanBeRead() {
    assertThat(run("summarize", bad, elsewhere, "--model", "./none")).isEqualTo(Main.USER_ERROR);
    assertThat(err.toString()).contains("a.pdf", "has no files").doesNotContain("none");
  }

  @Test
  void anOutputIsReplacedOnlyOnRequestAndAnInputNever() throws IOException {
    Path page = Files.writeString(elsewhere.resolve("page.html"), "Mine.");
    assertThat(run("summarize", good, "--output", page)).isEqualTo(Main.USER_ERROR);
    assertThat(run("summarize", folder, "--output", good, "--force")).isEqualTo(Main.USER_ERROR);
    assertThat(run("summarize", bad, "--output", page, "--force")).isEqualTo(Main.USER_ERROR);
    assertThat(page).hasContent("Mine.");
    assertThat(Files.readString(good)).isEqualTo(TEXT);
    assertThat(run("summarize", good, "--output", page, "--force")).isZero();
    assertThat(Files.readString(page)).startsWith("<!doctype html>").contains("drained");
  }

  @Test
  void completionKnowsTheOptions() {
    assertThat(run("completion")).isZero();
    assertThat(out.toString()).contains("complete -F", "--max-words", "download");
  }

  private List<JsonObject> objects() {
    return out.toString().lines().map(it -> JsonParser.parseString(it).getAsJsonObject()).toList();
  }

  private int run(Object... arguments) {
    String[] words = Stream.of(arguments).map(String::valueOf).toArray(String[]::new);
    return Main.run(new PrintWriter(out), new PrintWriter(err), words);
  }
}
