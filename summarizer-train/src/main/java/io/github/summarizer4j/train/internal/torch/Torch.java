package io.github.summarizer4j.train.internal.torch;

import ai.djl.engine.Engine;
import ai.djl.ndarray.NDManager;
import ai.djl.pytorch.jni.JniUtils;
import ai.djl.util.Platform;
import ai.djl.util.Utils;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.tokens.OfflineDjl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Starts PyTorch, which DJL may download only if the user has asked for that. */
public final class Torch {
  private Torch() {}

  /** Returns a manager on the GPU if DJL finds one, and otherwise on the CPU. */
  public static NDManager start(int threads) {
    OfflineDjl.ensure();
    // DJL's offline mode would prevent the download too, but for the whole application.
    if (Platform.detectPlatform("pytorch").isPlaceholder()
        && Stream.of("PYTORCH_LIBRARY_PATH", "PYTORCH_FLAVOR")
            .allMatch(name -> Utils.getEnvOrSystemProperty(name) == null)) {
      throw new SummarizerException(
          "Cannot load PyTorch. Training needs the dependency ai.djl.pytorch:pytorch-native-cpu with"
              + " this platform's classifier, or PYTORCH_FLAVOR to name a build to download");
    }
    try {
      Engine engine = Engine.getEngine("PyTorch");
      JniUtils.setNumThreads(threads);
      NDManager manager = engine.newBaseManager();
      manager.attachInternal("malloc", new MallocReuse());
      return manager;
    } catch (RuntimeException | LinkageError e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new SummarizerException("Cannot load PyTorch: " + cause.getMessage(), e);
    }
  }

  /** Sets how many threads share each operation from now on. */
  public static void useThreads(int threads) {
    if (threads != JniUtils.getNumThreads()) {
      JniUtils.setNumThreads(threads);
    }
  }

  /** Whether the processor multiplies bf16 itself, which is then several times as fast as fp32. */
  public static boolean hasFastBf16() {
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines.anyMatch(line -> line.contains(" avx512_bf16"));
    } catch (IOException notLinux) {
      return false;
    }
  }

  /** Seeds dropout. */
  public static void seed(long seed) {
    JniUtils.setSeed(seed);
  }
}
