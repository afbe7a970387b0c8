/** Core on ONNX Runtime's GPU jar, which has the same module name as the CPU jar. */
module io.github.summarizer4j.cuda {
  requires transitive io.github.summarizer4j.core;
}
