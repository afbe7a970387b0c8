package io.github.summarizer4j.spark;

import io.github.summarizer4j.Summarizer;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.spi.SummarizerProvider;
import java.net.URLClassLoader;
import java.util.List;
import java.util.ServiceLoader;

/**
 * Links the engine to the application's Gson, Protobuf, Guava and Jackson. Spark puts its own jars
 * first, and those of Spark 3.5 include Gson 2.2.4 and Guava 14, which cannot run it.
 */
final class EngineLoader extends URLClassLoader {
  /** Those libraries, and all that links to them. */
  private static final List<String> OWN_PREFIXES =
      List.of(
          "com.google.gson.",
          "com.google.protobuf.",
          "com.google.common.",
          "com.google.thirdparty.",
          "com.fasterxml.jackson.",
          "com.hubspot.",
          "jinjava.",
          "ai.djl.",
          "ai.onnx.proto.",
          Summarizer.class.getPackageName() + ".");

  /** The types that cross between the engine and its callers. */
  private static final List<String> SHARED_PACKAGES =
      List.of(Summarizer.class.getPackageName(), SummarizerProvider.class.getPackageName());

  /** Spark gives a job's jars a URL class loader. On a plain class path the user sets the order. */
  private static final ClassLoader ENGINE =
      EngineLoader.class.getClassLoader() instanceof URLClassLoader application
          ? new EngineLoader(application)
          : EngineLoader.class.getClassLoader();

  private EngineLoader(URLClassLoader application) {
    super("summarizer4j", application.getURLs(), application);
  }

  static <T> T load(Class<T> provider) {
    return ServiceLoader.load(provider, ENGINE)
        .findFirst()
        .orElseThrow(
            () ->
                new SummarizerException(
                    "No engine found: submit summarizer-core together with summarizer-spark"));
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!isOwn(name)) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      try {
        return loaded != null ? loaded : findClass(name);
      } catch (ClassNotFoundException e) {
        return super.loadClass(name, resolve); // Installed on the cluster, not submitted.
      }
    }
  }

  private static boolean isOwn(String className) {
    return OWN_PREFIXES.stream().anyMatch(className::startsWith)
        && !SHARED_PACKAGES.contains(className.substring(0, className.lastIndexOf('.')));
  }
}
