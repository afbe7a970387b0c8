package io.github.summarizer4j.data;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import io.github.summarizer4j.SummarizerException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** JSON Lines, with one object a line, or one JSON array of objects. */
final class JsonRows implements Rows {
  // A lenient parser would take Python's NaN, a missing value, for the text "NaN".
  private static final Gson GSON =
      new GsonBuilder().setStrictness(Strictness.LEGACY_STRICT).create();
  private static final int LOOK_AHEAD = 1024;

  private final Path file;
  private final BufferedReader reader;
  private final @Nullable JsonReader array;
  private long count;

  JsonRows(Path file) throws IOException {
    this.file = file;
    this.reader = TextFiles.open(file);
    this.array = opensArray(reader) ? GSON.newJsonReader(reader) : null;
  }

  @Override
  public @Nullable Row next() throws IOException {
    return array == null ? nextLine() : nextItem(array);
  }

  private @Nullable Row nextLine() throws IOException {
    for (String line = reader.readLine(); line != null; line = reader.readLine()) {
      count++;
      // Files that were joined end to end keep their byte order marks.
      String json = line.startsWith("\uFEFF") ? line.substring(1) : line;
      if (!json.isBlank()) {
        String location = file + ", line " + count;
        try {
          return row(location, GSON.fromJson(json, JsonElement.class));
        } catch (JsonParseException e) {
          throw new BadRowException(location, "not valid JSON; expected one object a line");
        }
      }
    }
    return null;
  }

  private @Nullable Row nextItem(JsonReader items) throws IOException {
    if (count++ == 0) {
      items.beginArray();
    }
    String location = file + ", item " + count;
    try {
      if (items.hasNext()) {
        return row(location, GSON.fromJson(items, JsonElement.class));
      }
      items.endArray();
      if (items.peek() != JsonToken.END_DOCUMENT) {
        throw new MalformedJsonException("More follows the array");
      }
      return null;
    } catch (JsonParseException | MalformedJsonException e) {
      throw new SummarizerException(location + ": not valid JSON", e);
    }
  }

  private static boolean opensArray(BufferedReader reader) throws IOException {
    char[] start = new char[LOOK_AHEAD];
    reader.mark(LOOK_AHEAD);
    int length = Math.max(0, reader.read(start));
    reader.reset();
    return new String(start, 0, length).stripLeading().startsWith("[");
  }

  private static Row row(String location, JsonElement json) {
    if (!json.isJsonObject()) {
      throw new BadRowException(location, "not a JSON object");
    }
    Map<String, List<String>> cells = new LinkedHashMap<>();
    json.getAsJsonObject().asMap().forEach((name, value) -> cells.put(name, texts(value)));
    return new Row(location, cells);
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
