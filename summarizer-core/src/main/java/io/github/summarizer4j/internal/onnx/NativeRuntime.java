package io.github.summarizer4j.internal.onnx;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.weights.ScratchFolder;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.lang.reflect.Method;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Loads ONNX Runtime's native library, and names the cause where that cannot be done. */
public final class NativeRuntime {
  private static final String MARKER = "ai/onnxruntime/OrtEnvironment.class";
  private static final String GPU_JAR = "onnxruntime_gpu";
  private static final String NATIVE_PATH = "onnxruntime.native.path";
  private static final String CUDA_LIBRARY = System.mapLibraryName("onnxruntime_providers_cuda");
  private static final List<String> LIBRARIES =
      List.of("onnxruntime", "onnxruntime4j_jni", "onnxruntime_providers_shared");

  private static boolean loaded;

  static {
    // Gradle overlooks ONNX Runtime's module name, and leaves its jar on the class path.
    NativeRuntime.class
        .getModule()
        .addReads(NativeRuntime.class.getClassLoader().getUnnamedModule());
  }

  private NativeRuntime() {}

  /** Call before any other use of ONNX Runtime. Later calls do nothing. */
  public static synchronized void load() {
    if (loaded) {
      return;
    }
    checkJars();
    try {
      // The property is shared by every application in the JVM, and so is this interned string.
      synchronized (NATIVE_PATH) {
        start();
      }
      OrtEnvironment.getEnvironment().setTelemetry(false); // It is on by default on Windows.
    } catch (IOException e) {
      throw new SummarizerException(
          "Cannot write to the temp folder %s, where native libraries are unpacked (%s): set java.io.tmpdir to one that exists and is writable"
              .formatted(System.getProperty("java.io.tmpdir"), e),
          e);
    } catch (LinkageError | OrtException e) {
      throw new SummarizerException(
          """
          Cannot load ONNX Runtime's native library on %s %s: %s. It is built for Linux with glibc \
          2.27 or later (x64, ARM64), Windows (x64, with the Visual C++ runtime) and macOS (ARM64). It runs from \
          java.io.tmpdir, which must not be mounted noexec, or from onnxruntime.native.path"""
              .formatted(
                  System.getProperty("os.name"),
                  System.getProperty("os.arch"),
                  Stream.iterate((Throwable) e, Objects::nonNull, Throwable::getCause)
                      .reduce((outer, inner) -> inner)
                      .orElse(e)),
          e);
    }
    outliveShutdownHook();
    loaded = true;
  }

  private static void checkJars() {
    List<String> jars;
    try {
      jars =
          Collections.list(NativeRuntime.class.getClassLoader().getResources(MARKER)).stream()
              .map(URL::toString)
              .map(url -> url.replace("!/" + MARKER, ""))
              .toList();
    } catch (IOException e) {
      throw new SummarizerException("Cannot read the class path: " + e.getMessage(), e);
    }
    if (jars.stream().map(jar -> jar.contains(GPU_JAR)).distinct().count() > 1) {
      throw new SummarizerException(
          "Both the CPU and the GPU jar of ONNX Runtime are on the class path, and they clash."
              + " Exclude one of "
              + String.join(" and ", jars));
    }
  }

  /**
   * ONNX Runtime would unpack itself into a folder that outlasts every exit, and with its 24 MB
   * every kill. So it is unpacked into a scratch folder, and the one that it makes is removed.
   */
  private static void start() throws IOException {
    try {
      if (field("loaded").getBoolean(null)) {
        return; // By the application, whose files those are.
      }
      String jarFolder = "/ai/onnxruntime/native/" + field("OS_ARCH_STR").get(null) + "/";
      Field tempDirectory = field("tempDirectory");
      ScratchFolder scratch = ScratchFolder.create();
      // The GPU's libraries are unpacked and loaded later, and must lie beside the others.
      boolean staysInUse = OrtEnvironment.class.getResource(jarFolder + CUDA_LIBRARY) != null;
      boolean unpacks =
          System.getProperties().stringPropertyNames().stream()
              .noneMatch(name -> name.startsWith("onnxruntime.native."));
      try {
        if (unpacks && unpack(jarFolder, scratch)) {
          System.setProperty(NATIVE_PATH, scratch.path().toString());
        }
        OrtEnvironment.getEnvironment();
      } finally {
        System.getProperties().remove(NATIVE_PATH, scratch.path().toString());
        if (tempDirectory.get(null) instanceof Path own && own.toFile().delete()) {
          tempDirectory.set(null, scratch.path());
        }
        if (!staysInUse) {
          scratch.close();
        }
      }
    } catch (ReflectiveOperationException | InaccessibleObjectException anotherVersion) {
      OrtEnvironment.getEnvironment();
    }
  }

  /** Returns false if the jar has no library for this platform. */
  private static boolean unpack(String jarFolder, ScratchFolder scratch) throws IOException {
    boolean found = false;
    for (String library : LIBRARIES) {
      String name = System.mapLibraryName(library);
      try (InputStream bytes = OrtEnvironment.class.getResourceAsStream(jarFolder + name)) {
        if (bytes != null) {
          Files.copy(bytes, scratch.file(name));
          found = true;
        }
      }
    }
    return found;
  }

  private static Field field(String name) throws ReflectiveOperationException {
    Field field = Class.forName("ai.onnxruntime.OnnxRuntime").getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  /**
   * ONNX Runtime's shutdown hook frees its environment under any run in progress, which crashes a
   * server that exits, or drains its requests in a hook of its own (onnxruntime#31352). The native
   * environment is reference-counted, so a reference that is never returned keeps it alive. No
   * public method takes one.
   */
  private static void outliveShutdownHook() {
    try {
      Method create =
          OrtEnvironment.class.getDeclaredMethod(
              "createHandle", long.class, int.class, String.class);
      create.setAccessible(true);
      int level = OrtLoggingLevel.ORT_LOGGING_LEVEL_WARNING.getValue();
      create.invoke(null, field("ortApiHandle").getLong(null), level, OrtEnvironment.DEFAULT_NAME);
    } catch (ReflectiveOperationException | RuntimeException e) {
      System.getLogger(NativeRuntime.class.getName())
          .log(
              System.Logger.Level.WARNING,
              "With this version of ONNX Runtime, close each Summarizer before the JVM exits",
              e);
    }
  }
}
