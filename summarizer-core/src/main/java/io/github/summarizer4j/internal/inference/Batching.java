package io.github.summarizer4j.internal.inference;

import io.github.summarizer4j.Device;

/**
 * How documents share a processor. A lone one is spread over all threads. In a crowd, a thread for
 * each run scales better. Each of these ways needs sessions with their own copy of the weights.
 *
 * @param threads for the runs of a lone document
 * @param workers how many runs go on at once in a crowd; if more than one, each has one thread
 * @param size the most documents in a step
 */
public record Batching(Device device, int threads, int workers, int size, Copies copies) {
  /** How many copies of the weights memory allows. */
  public enum Copies {
    /** One for each way of running. */
    MANY,
    /** One, which is loaded anew when a crowd comes or has gone. */
    ONE_AT_A_TIME,
    /** One that is too large to load again, so even a lone document's batch is padded. */
    ONE
  }

  private static final long SMALL_NETWORK_WEIGHTS = 128_000_000;
  private static final long MOST_COPIED_BYTES = 512_000_000;

  /** Past this, a step's time is nearly all arithmetic, which no batch saves. */
  private static final int SMALL_NETWORK_SIZE = 16;

  /** Each document in a large network holds some 20 MB, and BART is to stay within 1.1 GB. */
  private static final int LARGE_NETWORK_SIZE = 4;

  /** Exact mode has no such bound. */
  private static final int EXACT_SIZE = 12;

  private static final int GPU_SIZE = 8;

  /** So many documents go through a small network faster one by one than in a padded batch. */
  private static final int MOST_ONE_BY_ONE = 3;

  /** One batch is searched while the GPU runs another. */
  private static final int GPU_WORKERS = 2;

  /** For matrices too small to gain from more than one thread, or from a batch. */
  public static Batching oneEach(Device device, int threads) {
    return new Batching(device, 1, threads, 1, Copies.MANY);
  }

  /** On the CPU, only integer products are the same to the bit among any number of rows. */
  public static Batching of(
      Device device, int threads, long weights, Arithmetic arithmetic, boolean exact) {
    boolean integers = arithmetic == Arithmetic.INT8 || arithmetic == Arithmetic.INT4;
    boolean small = weights <= SMALL_NETWORK_WEIGHTS;
    boolean huge = (integers ? weights : weights * Float.BYTES) > MOST_COPIED_BYTES;
    Copies copies = small ? Copies.MANY : Copies.ONE_AT_A_TIME;
    if (device == Device.CUDA) {
      return new Batching(device, 1, Math.min(threads, GPU_WORKERS), GPU_SIZE, copies);
    }
    int largeSize = exact && !huge ? EXACT_SIZE : LARGE_NETWORK_SIZE;
    int size = integers ? (small ? SMALL_NETWORK_SIZE : largeSize) : 1;
    return huge
        ? new Batching(device, threads, 1, size, Copies.ONE)
        : new Batching(device, threads, threads, size, copies);
  }

  /** How many documents are in work at once. */
  public int parallelism() {
    return workers * size;
  }

  boolean isCrowd(int documents) {
    return documents > 1 && 2 * documents > workers;
  }

  int runThreads(boolean crowd) {
    return crowd && workers > 1 ? 1 : threads;
  }

  /** Each size of batch is a session of its own, so there are only two. */
  int paddedSize(int batch, boolean crowd) {
    boolean unpadded =
        switch (copies) {
          case MANY -> batch == 1 || (device == Device.CPU && batch <= MOST_ONE_BY_ONE);
          case ONE_AT_A_TIME -> !crowd;
          case ONE -> false;
        };
    return unpadded ? 1 : size;
  }
}
