package io.github.summarizer4j.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.summarizer4j.Device;
import io.github.summarizer4j.Precision;
import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.internal.spi.ModelRequest;
import io.github.summarizer4j.internal.spi.SummarizerProvider;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.function.Function;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;

class EngineLoaderTest {
  /** Summarizes a story, with an engine that is loaded through {@link EngineLoader} or plainly. */
  public static final class Job implements Function<Boolean, String> {
    @Override
    public String apply(Boolean isolated) {
      ModelRequest bundled =
          new ModelRequest(
              null,
              null,
              "main",
              Device.AUTO,
              Precision.AUTO,
              1,
              false,
              1,
              (file, done, all) -> {},
              null);
      try (Summarizer summarizer =
          isolated
              ? EngineLoader.load(SummarizerProvider.class).load(bundled)
              : Summarizer.create()) {
        return summarizer.summarize(Stories.ALL.get(0)).text();
      }
    }
  }

  @Test
  @SuppressWarnings("unchecked")
  void runsTheEngineBehindTheOldGsonOfSpark() throws Exception {
    URL[] oldGson = FileUtils.toURLs(new File("target/dependency/gson-2.2.4.jar"));
    String[] classPath = System.getProperty("java.class.path").split(File.pathSeparator, -1);
    URL[] jars = FileUtils.toURLs(Arrays.stream(classPath).map(File::new).toArray(File[]::new));
    // Left open, since ONNX Runtime's shutdown hook loads classes.
    ClassLoader spark = new URLClassLoader(oldGson, ClassLoader.getPlatformClassLoader());
    ClassLoader application = new URLClassLoader(jars, spark);
    Function<Boolean, String> job =
        (Function<Boolean, String>)
            application.loadClass(Job.class.getName()).getConstructor().newInstance();

    assertThatThrownBy(() -> job.apply(false)).isInstanceOf(LinkageError.class);
    assertThat(job.apply(true)).isEqualTo(new Job().apply(false));
  }
}
