package io.github.summarizer4j.pretrained;

import io.github.summarizer4j.onnx.Session;

/** A network's two graphs, loaded. */
record Sessions(Session encoder, Session step, Architecture.Sizes sizes) implements AutoCloseable {
  static Sessions load(Graphs graphs, int threads) {
    Session encoder = new Session(graphs.encoder(), threads);
    try {
      return new Sessions(encoder, new Session(graphs.step(), threads), graphs.network().sizes());
    } catch (RuntimeException e) {
      encoder.close();
      throw e;
    }
  }

  @Override
  public void close() {
    try (encoder) {
      step.close();
    }
  }
}
