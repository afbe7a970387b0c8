package io.github.summarizer4j.pretrained;

import io.github.summarizer4j.weights.RowReader;
import io.github.summarizer4j.weights.Weights;

/** The tables with a row for each token. They stay on the disk, and graphs are fed their rows. */
record Tables(RowReader encoder, RowReader decoder, RowReader output) implements AutoCloseable {
  static Tables open(Architecture network, Weights weights) {
    return new Tables(
        new RowReader(weights.get(network.inputTable("encoder"))),
        new RowReader(weights.get(network.inputTable("decoder"))),
        new RowReader(weights.get(network.outputTable())));
  }

  @Override
  public void close() {
    try (encoder;
        decoder) {
      output.close();
    }
  }
}
