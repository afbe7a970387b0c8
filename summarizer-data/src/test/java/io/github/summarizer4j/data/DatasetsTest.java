package io.github.summarizer4j.data;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

class DatasetsTest {
  @Test
  void readsCompressedJsonLines(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("news.jsonl.xz");
    try (OutputStream out = new XZOutputStream(Files.newOutputStream(file), new LZMA2Options(0))) {
      out.write("{\"article\": \"Café shut.\", \"highlights\": \"Shut\"}\n".getBytes(UTF_8));
    }
    try (Stream<Example> examples = Datasets.read(file)) {
      assertThat(examples).containsExactly(new Example("1", "Café shut.", "Shut"));
    }
  }
}
