package io.github.summarizer4j.pretrained;

import io.github.summarizer4j.Device;

/**
 * How documents share a processor.
 *
 * @param threads for the runs of a lone document
 * @param turns how many runs go on at once in a crowd; if more than one, each has one thread
 * @param lanes the most documents in a step
 */
record Sharing(int threads, int turns, int lanes) {
  /** A thread for each run takes more copies of the weights, which only a small network affords. */
  private static final long SMALL_NETWORK_WEIGHTS = 128_000_000;

  /** Past this, a step's time is nearly all arithmetic, which no batch saves. */
  private static final int CPU_LANES = 4;

  private static final int GPU_LANES = 8;

  /** One batch is searched while the GPU runs another. */
  private static final int GPU_TURNS = 2;

  /** On the CPU, only integer products are the same to the bit among any number of rows. */
  static Sharing of(Device device, int threads, long weights, boolean int8) {
    return device == Device.CUDA
        ? new Sharing(1, Math.min(threads, GPU_TURNS), GPU_LANES)
        : new Sharing(
            threads, weights <= SMALL_NETWORK_WEIGHTS ? threads : 1, int8 ? CPU_LANES : 1);
  }

  int threadsAmong(int documents) {
    return turns > 1 && 2 * documents > turns ? 1 : threads;
  }
}
