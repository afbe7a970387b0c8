package io.github.summarizer4j.internal.onnx;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.ByteString;
import com.google.protobuf.UnsafeByteOperations;
import io.github.summarizer4j.internal.tensor.Inputs;
import io.github.summarizer4j.internal.tensor.Tensor;
import io.github.summarizer4j.internal.weights.Weight;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An ONNX graph under construction. What no output depends on is left out of the model. */
public final class Graph implements Inputs {
  /** Prefixes the name of an operator that is ONNX Runtime's own. */
  static final String CONTRIB = "com.microsoft.";

  private static final int OPSET = 18;
  private static final int IR_VERSION = 8;

  private final List<NodeProto> nodes = new ArrayList<>();
  private final Map<String, ValueInfoProto> inputs = new LinkedHashMap<>();
  private final List<ValueInfoProto> outputs = new ArrayList<>();
  private final Map<String, Supplier<TensorProto.Builder>> initializers = new LinkedHashMap<>();
  private final Map<String, NodeProto> makers = new HashMap<>();
  private final Map<Node, Node> uncast = new HashMap<>();
  private int nextName;
  private @Nullable Path root;

  /** Declares an input of floats whose sizes are free. */
  @Override
  public Tensor floats(String name) {
    return input(name, DataType.FLOAT);
  }

  /** Declares an input of 64-bit indices whose sizes are free. */
  @Override
  public Tensor indices(String name) {
    return input(name, DataType.INT64);
  }

  /**
   * Makes the latest operator write straight to an output, so that it works in place when the
   * output is pinned to its input.
   */
  Node outputInPlace(int result, String name) {
    int last = nodes.size() - 1;
    nodes.set(last, nodes.get(last).toBuilder().setOutput(result, name).build());
    outputs.add(ValueInfoProto.newBuilder().setName(name).build());
    return new Node(this, name);
  }

  /** The folder that the paths of mapped weights start from, if there are any. */
  @Nullable Path root() {
    return root;
  }

  public void output(String name, Tensor value) {
    nodes.add(
        NodeProto.newBuilder()
            .setOpType("Identity")
            .addInput(Node.of(value).name())
            .addOutput(name)
            .build());
    outputs.add(ValueInfoProto.newBuilder().setName(name).build());
  }

  /** Serializes the model. */
  byte[] toBytes() {
    Set<String> needed = new HashSet<>();
    outputs.forEach(output -> needed.add(output.getName()));
    List<NodeProto> kept = new ArrayList<>();
    for (int i = nodes.size() - 1; i >= 0; i--) {
      if (nodes.get(i).getOutputList().stream().anyMatch(needed::contains)) {
        kept.add(nodes.get(i));
        needed.addAll(nodes.get(i).getInputList());
      }
    }
    Collections.reverse(kept);
    GraphProto.Builder graph =
        GraphProto.newBuilder().setName("summarizer4j").addAllNode(kept).addAllOutput(outputs);
    inputs.values().stream()
        .filter(input -> needed.contains(input.getName()))
        .forEach(graph::addInput);
    initializers.forEach(
        (name, tensor) -> {
          if (needed.contains(name)) {
            graph.addInitializer(tensor.get().setName(name));
          }
        });
    return ModelProto.newBuilder()
        .setIrVersion(IR_VERSION)
        .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(OPSET))
        .addOpsetImport(OperatorSetIdProto.newBuilder().setDomain("com.microsoft").setVersion(1))
        .setGraph(graph)
        .build()
        .toByteArray();
  }

  Node op(String operator, Tensor... operands) {
    return op(operator, Map.of(), operands);
  }

  Node op(String operator, Map<String, Object> attributes, Tensor... operands) {
    return op(operator, 1, attributes, operands).get(0);
  }

  List<Node> op(String operator, int results, Map<String, Object> attributes, Tensor... operands) {
    NodeProto.Builder node = NodeProto.newBuilder().setOpType(operator.replace(CONTRIB, ""));
    if (operator.startsWith(CONTRIB)) {
      node.setDomain("com.microsoft");
    }
    Arrays.stream(operands).forEach(operand -> node.addInput(Node.of(operand).name()));
    attributes.forEach((name, value) -> node.addAttribute(attribute(name, value)));
    List<Node> made = new ArrayList<>();
    for (int i = 0; i < results; i++) {
      made.add(new Node(this, node.getOpType() + "_" + nextName++));
      node.addOutput(made.get(i).name());
    }
    NodeProto built = node.setName(node.getOutput(0)).build();
    nodes.add(built);
    makers.put(built.getName(), built);
    return made;
  }

  /** The first operand of the node that made a value, if that node is the given operator. */
  Optional<Tensor> operandOf(String operator, Tensor value) {
    return Optional.ofNullable(makers.get(Node.of(value).name()))
        .filter(node -> node.getOpType().equals(operator))
        .map(node -> new Node(this, node.getInput(0)));
  }

  /** Stands for an optional operand that is left out. */
  Node absent() {
    return new Node(this, "");
  }

  Node scalar(float value) {
    return initializer(
        "float " + value,
        () -> TensorProto.newBuilder().setDataType(DataType.FLOAT_VALUE).addFloatData(value));
  }

  Node indices(long... values) {
    return initializer(
        "indices " + Arrays.toString(values),
        () ->
            TensorProto.newBuilder()
                .setDataType(DataType.INT64_VALUE)
                .addDims(values.length)
                .addAllInt64Data(Arrays.stream(values).boxed().toList()));
  }

  /** A weight as floats. It travels inside the model, in the type that it is stored in. */
  Node weight(String name, Weight weight) {
    return asFloats(
        stored("weight " + name, new Weight(weight.shape(), weight.type(), weight.bytes())),
        weight);
  }

  /** The cast of a constant is folded at load. */
  Node asFloats(Node stored, Weight weight) {
    if (weight.type() == Weight.Type.F32) {
      return stored;
    }
    Node floats = stored.cast(DataType.FLOAT);
    uncast.put(floats, stored);
    return floats;
  }

  /** Casts a stored table's rows after the look-up, so that it is never held as floats. */
  Node rows(Node table, Tensor indices) {
    Node stored = uncast.get(table);
    return stored == null
        ? op("Gather", table, indices)
        : op("Gather", stored, indices).cast(DataType.FLOAT);
  }

  /**
   * A tensor in the type that it is stored in. ONNX Runtime maps it from its file if it has one.
   */
  Node stored(String name, Weight weight) {
    DataType type =
        switch (weight.type()) {
          case F32 -> DataType.FLOAT;
          case F16 -> DataType.FLOAT16;
          case BF16 -> DataType.BFLOAT16;
          case I8 -> DataType.INT8;
          case U8 -> DataType.UINT8;
        };
    TensorProto.Builder tensor = TensorProto.newBuilder().setDataType(type.getNumber());
    weight.shape().forEach(tensor::addDims);
    Weight.Location location = weight.location();
    if (root == null && location != null) {
      root = location.file().getRoot();
    }
    if (location == null || root == null || !location.file().startsWith(root)) {
      return initializer(
          name, () -> tensor.setRawData(UnsafeByteOperations.unsafeWrap(weight.bytes())));
    }
    Map.of(
            "location",
            root.relativize(location.file()),
            "offset",
            location.offset(),
            "length",
            weight.bytes().remaining())
        .forEach(
            (key, value) -> tensor.addExternalDataBuilder().setKey(key).setValue(value.toString()));
    return initializer(name, () -> tensor.setDataLocation(TensorProto.DataLocation.EXTERNAL));
  }

  Node integer(DataType type, int value) {
    return initializer(
        type + " " + value,
        () -> TensorProto.newBuilder().setDataType(type.getNumber()).addInt32Data(value));
  }

  private Node initializer(String name, Supplier<TensorProto.Builder> tensor) {
    initializers.putIfAbsent(name, tensor);
    return new Node(this, name);
  }

  Tensor input(String name, DataType type) {
    TypeProto.Builder tensorType = TypeProto.newBuilder();
    tensorType.getTensorTypeBuilder().setElemType(type.getNumber());
    inputs.putIfAbsent(name, ValueInfoProto.newBuilder().setName(name).setType(tensorType).build());
    return new Node(this, name);
  }

  private static AttributeProto.Builder attribute(String name, Object value) {
    AttributeProto.Builder attribute = AttributeProto.newBuilder().setName(name);
    if (value instanceof Integer number) {
      return attribute.setType(AttributeType.INT).setI(number);
    }
    if (value instanceof Float number) {
      return attribute.setType(AttributeType.FLOAT).setF(number);
    }
    if (value instanceof int[] numbers) {
      Arrays.stream(numbers).forEach(attribute::addInts);
      return attribute.setType(AttributeType.INTS);
    }
    return attribute.setType(AttributeType.STRING).setS(ByteString.copyFromUtf8((String) value));
  }
}
