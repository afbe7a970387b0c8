package io.github.summarizer4j.internal.onnx;

import ai.onnxruntime.OnnxTensor;
import io.github.summarizer4j.Device;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** Notes the kernels that graphs need, and the bytes that go in and out of each step. */
public class WatchedCpu implements Processor {
  /** One run of a decoder, and the bytes of each of its lanes. */
  public record Step(Collection<Long> laneBytes) {}

  private final Set<String> kernels = ConcurrentHashMap.newKeySet();
  private final AtomicInteger open = new AtomicInteger();
  private final AtomicInteger mostOpen = new AtomicInteger();
  private final Queue<Step> steps = new ConcurrentLinkedQueue<>();

  @Override
  public Device device() {
    return Device.CPU;
  }

  @Override
  public Session load(Graph graph, int threads) {
    CudaKernels.Needs needs = CudaKernels.needsOf(graph);
    kernels.addAll(needs.kernels());
    mostOpen.accumulateAndGet(open.incrementAndGet(), Math::max);
    return new Session(graph, settings(threads)) {
      @Override
      public void close() {
        open.decrementAndGet();
        super.close();
      }

      @Override
      public Outputs run(
          Map<String, OnnxTensor> inputs, Map<String, OnnxTensor> pinned, Termination termination) {
        Outputs outputs = super.run(inputs, pinned, termination);
        if (!pinned.isEmpty()) {
          Map<String, OnnxTensor> moved = new HashMap<>(outputs.all());
          needs.inputs().forEach(name -> moved.put(name, inputs.get(name)));
          steps.add(new Step(bytesByLane(moved)));
        }
        return outputs;
      }
    };
  }

  Session.Settings settings(int threads) {
    return options -> options.setIntraOpNumThreads(threads);
  }

  public Set<String> kernels() {
    return kernels;
  }

  public List<String> missingKernels() {
    return kernels.stream().filter(kernel -> !CudaKernels.has(kernel)).toList();
  }

  public int mostOpenSessions() {
    return mostOpen.get();
  }

  /** Of the latest step. */
  public int lanes() {
    return List.copyOf(steps).get(steps.size() - 1).laneBytes().size();
  }

  public int mostLanes() {
    return steps.stream().mapToInt(step -> step.laneBytes().size()).max().orElseThrow();
  }

  /** For one document in one step. */
  public long mostBytes() {
    return steps.stream()
        .flatMap(step -> step.laneBytes().stream())
        .reduce(Math::max)
        .orElseThrow();
  }

  private static Collection<Long> bytesByLane(Map<String, OnnxTensor> tensors) {
    return tensors.entrySet().stream()
        .collect(
            Collectors.groupingBy(
                entry -> entry.getKey().replaceAll("\\D.*", ""),
                Collectors.summingLong(
                    entry ->
                        entry.getValue().getInfo().getNumElements()
                            * entry.getValue().getInfo().type.size)))
        .values();
  }
}
