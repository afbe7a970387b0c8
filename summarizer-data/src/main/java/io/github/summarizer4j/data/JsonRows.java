package io.github.summarizer4j.data;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON Lines: one object a line. */
final class JsonRows implements Rows {
  private final Path file;
  private final BufferedReader reader;
  private long line;

  JsonRows(Path file) throws IOException {
    this.file = file;
    this.reader = TextFiles.open(file);
  }

  @Override
  public @Nullable Row next() throws IOException {
    for (String text = reader.readLine(); text != null; text = reader.readLine()) {
      line++;
      if (!text.isBlank()) {
        return parse(file + ", line " + line, text);
      }
    }
    return null;
  }

  private static Row parse(String location, String text) {
    try {
      Map<String, List<String>> cells = new LinkedHashMap<>();
      JsonParser.parseString(text)
          .getAsJsonObject()
          .asMap()
          .forEach((k, v) -> cells.put(k, texts(v)));
      return new Row(location, cells);
    } catch (JsonParseException | IllegalStateException e) {
      throw new BadRowException(location, "not a JSON object");
    }
  }

  private static List<String> texts(JsonElement value) {
    List<JsonElement> items =
        value.isJsonArray() ? value.getAsJsonArray().asList() : List.of(value);
    return items.stream().allMatch(JsonElement::isJsonPrimitive)
        ? items.stream().map(JsonElement::getAsString).toList()
        : List.of();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
