package io.github.summarizer4j.train.internal.torch;

import com.sun.jna.Function;
import com.sun.jna.Platform;

/**
 * Has glibc keep freed memory for the next step, until this is closed. By default it hands large
 * blocks back to the kernel, which then spends two fifths of every step on mapping and zeroing them
 * again. The settings belong to the whole process.
 */
final class MallocReuse implements AutoCloseable {
  // The parameters of mallopt(3).
  private static final int M_TRIM_THRESHOLD = -1;
  private static final int M_TOP_PAD = -2;
  private static final int M_MMAP_THRESHOLD = -3;
  private static final int M_MMAP_MAX = -4;

  /** A thread allocates from heaps of this size. With less padding, an empty one is unmapped. */
  private static final int HEAP_BYTES = 64 << 20;

  MallocReuse() {
    call("mallopt", M_TRIM_THRESHOLD, Integer.MAX_VALUE);
    call("mallopt", M_TOP_PAD, HEAP_BYTES);
    call("mallopt", M_MMAP_MAX, 0);
  }

  /** Leaves glibc's defaults, with the two thresholds where large tensors would have moved them. */
  @Override
  public void close() {
    call("mallopt", M_TRIM_THRESHOLD, HEAP_BYTES);
    call("mallopt", M_TOP_PAD, 128 << 10);
    call("mallopt", M_MMAP_THRESHOLD, HEAP_BYTES / 2);
    call("mallopt", M_MMAP_MAX, 65_536);
    call("malloc_trim", 0L);
  }

  /** PyTorch's builds for Linux all need glibc. */
  private static void call(String function, Object... arguments) {
    if (Platform.isLinux()) {
      Function.getFunction(Platform.C_LIBRARY_NAME, function).invokeVoid(arguments);
    }
  }
}
