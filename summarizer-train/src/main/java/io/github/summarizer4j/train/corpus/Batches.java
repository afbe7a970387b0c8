package io.github.summarizer4j.train.corpus;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Shuffled batches of summaries of like length, epoch after epoch. A step's batch follows from the
 * seed alone, so a resumed run reads what the first would have.
 */
public final class Batches {
  private static final int BATCHES_SORTED_TOGETHER = 50;

  private final ExampleStore examples;
  private final int batchSize;
  private final long seed;
  private long epoch = -1;
  private List<List<Integer>> plan = List.of();

  public Batches(ExampleStore examples, int batchSize, long seed) {
    this.examples = examples;
    this.batchSize = batchSize;
    this.seed = seed;
  }

  public int perEpoch() {
    return (examples.size() + batchSize - 1) / batchSize;
  }

  /** Steps count from 0. */
  public List<EncodedExample> at(long step) {
    if (epoch != step / perEpoch()) {
      epoch = step / perEpoch();
      plan = plan(new Random(31 * seed + epoch));
    }
    return plan.get((int) (step % perEpoch())).stream().map(examples::get).toList();
  }

  private List<List<Integer>> plan(Random random) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, examples.size()).boxed().toList());
    Collections.shuffle(order, random);
    List<List<Integer>> batches = new ArrayList<>();
    for (List<Integer> chunk : chunks(order, BATCHES_SORTED_TOGETHER * batchSize)) {
      chunk.sort(Comparator.comparingInt(examples::targetLength));
      batches.addAll(chunks(chunk, batchSize));
    }
    Collections.shuffle(batches, random);
    return batches;
  }

  private static List<List<Integer>> chunks(List<Integer> all, int size) {
    List<List<Integer>> chunks = new ArrayList<>();
    for (int start = 0; start < all.size(); start += size) {
      chunks.add(new ArrayList<>(all.subList(start, Math.min(all.size(), start + size))));
    }
    return chunks;
  }
}
