// Exports nothing. Open, because Gson, DJL and the train module reach into it at run time.
open module io.github.summarizer4j.core {
  requires transitive io.github.summarizer4j;
  requires ai.djl.tokenizers;
  requires com.google.gson;
  requires com.google.protobuf;
  requires io.github.summarizer4j.text;
  requires org.slf4j;
  requires org.tribuo.util.onnx;
  requires static com.microsoft.onnxruntime; // It may be on the class path: see NativeRuntime.
  requires static org.jspecify;

  // For ONNX Runtime, DJL, protobuf and Jinjava: automatic modules cannot say what they need.
  requires com.fasterxml.jackson.dataformat.yaml;
  requires com.fasterxml.jackson.datatype.jdk8;
  requires java.desktop;
  requires java.logging;
  requires java.management;
  requires jdk.unsupported;
  requires org.apache.commons.lang3;

  provides io.github.summarizer4j.internal.spi.JudgeProvider with
      io.github.summarizer4j.internal.loading.JudgeLoader;
  provides io.github.summarizer4j.internal.spi.SummarizerProvider with
      io.github.summarizer4j.internal.loading.EngineProvider;
}
