package io.github.summarizer4j.internal.onnx;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import io.github.summarizer4j.SummarizerException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A graph that is loaded and ready to run. Thread-safe, but not to be closed during a run. */
public class Session implements AutoCloseable {
  private final OrtSession session;

  /** What a processor adds to the options that all sessions have. */
  interface Settings {
    void apply(OrtSession.SessionOptions options) throws OrtException;
  }

  Session(Graph graph, Settings settings) {
    OrtEnvironment environment = OrtEnvironment.getEnvironment();
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      settings.apply(options);
      options.setSessionLogLevel(OrtLoggingLevel.ORT_LOGGING_LEVEL_ERROR);
      // A pattern is kept for each input shape, and documents come in ever new lengths.
      options.setMemoryPatternOptimization(false);
      // Otherwise idle threads spin on after a run, against those of the next session.
      options.addConfigEntry("session.force_spinning_stop", "1");
      Path root = graph.root();
      if (root != null) {
        options.addConfigEntry(
            "session.model_external_initializers_file_folder_path", root.toString());
      }
      session = environment.createSession(graph.toBytes(), options);
    } catch (OrtException e) {
      throw failure(e);
    }
  }

  /** A run's outputs, in native memory that closing frees. */
  public static final class Outputs implements AutoCloseable {
    private final OrtSession.Result result;

    private Outputs(OrtSession.Result result) {
      this.result = result;
    }

    public OnnxTensor get(String name) {
      return (OnnxTensor) result.get(name).orElseThrow();
    }

    /** All outputs, ready to be another graph's inputs. */
    public Map<String, OnnxTensor> all() {
      Map<String, OnnxTensor> all = new HashMap<>();
      result.forEach(output -> all.put(output.getKey(), (OnnxTensor) output.getValue()));
      return all;
    }

    @Override
    public void close() {
      result.close();
    }
  }

  /**
   * Runs the graph. Inputs and outputs that it lacks are ignored; outputs named in {@code pinned}
   * are written into those tensors, which stay the caller's.
   */
  public Outputs run(Map<String, OnnxTensor> inputs, Map<String, OnnxTensor> pinned) {
    return run(inputs, pinned, null);
  }

  /** The same for a run that serves one call alone, and may end with it. */
  public Outputs run(
      Map<String, OnnxTensor> inputs,
      Map<String, OnnxTensor> pinned,
      @Nullable Termination termination) {
    Map<String, OnnxTensor> read = new HashMap<>(inputs);
    read.keySet().retainAll(session.getInputNames());
    Set<String> allocated = new LinkedHashSet<>(session.getOutputNames());
    allocated.removeAll(pinned.keySet());
    Map<String, OnnxTensor> written = new HashMap<>(pinned);
    written.keySet().retainAll(session.getOutputNames());
    try {
      return new Outputs(
          session.run(
              read, allocated, written, termination == null ? null : termination.options()));
    } catch (OrtException e) {
      throw failure(e);
    }
  }

  @Override
  public void close() {
    try {
      session.close();
    } catch (OrtException e) {
      throw failure(e);
    }
  }

  static SummarizerException failure(OrtException cause) {
    return new SummarizerException("ONNX Runtime failed: " + cause.getMessage(), cause);
  }
}
