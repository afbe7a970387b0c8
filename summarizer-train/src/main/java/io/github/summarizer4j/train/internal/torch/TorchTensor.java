package io.github.summarizer4j.train.internal.torch;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import io.github.summarizer4j.internal.tensor.Elementwise;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.Arrays;

/** A tensor whose operations run at once. The enclosing {@code NDScope} frees it. */
public record TorchTensor(NDArray array) implements Tensor {
  public static PtNDArray of(Tensor tensor) {
    return (PtNDArray) ((TorchTensor) tensor).array;
  }

  @Override
  public Tensor plus(Tensor other) {
    return new TorchTensor(array.add(of(other)));
  }

  @Override
  public Tensor plus(float value) {
    return plus(scalar(value));
  }

  @Override
  public Tensor minus(Tensor other) {
    return new TorchTensor(array.sub(of(other)));
  }

  @Override
  public Tensor times(Tensor other) {
    return new TorchTensor(array.mul(of(other)));
  }

  @Override
  public Tensor times(float value) {
    return times(scalar(value));
  }

  @Override
  public Tensor dividedBy(Tensor other) {
    return new TorchTensor(array.div(of(other)));
  }

  @Override
  public Tensor min(Tensor other) {
    return new TorchTensor(array.minimum(of(other)));
  }

  @Override
  public Tensor clamp(float low, float high) {
    return new TorchTensor(array.clip(low, high));
  }

  @Override
  public Tensor equalTo(Tensor other) {
    return new TorchTensor(array.eq(of(other)).toType(DataType.FLOAT32, false));
  }

  @Override
  public Tensor toFloats() {
    return new TorchTensor(array.toType(DataType.FLOAT32, true));
  }

  @Override
  public Tensor apply(Elementwise function) {
    return new TorchTensor(
        switch (function) {
          case TANH -> array.tanh();
          case SIGMOID -> Activation.sigmoid(array);
          case RELU -> Activation.relu(array);
          case SOFTPLUS -> Activation.softPlus(array);
          case EXP -> array.exp();
          case LOG -> array.log();
          case SQRT -> array.sqrt();
          case ABS -> array.abs();
          case SIGN -> array.sign();
          case SIN -> array.sin();
          case COS -> array.cos();
          case GELU -> Activation.gelu(array);
          case GELU_TANH -> of(Kernel.GELU_TANH.apply(this));
        });
  }

  @Override
  public Tensor softmax() {
    return new TorchTensor(array.softmax(-1));
  }

  @Override
  public Tensor logSoftmax() {
    return new TorchTensor(array.logSoftmax(-1));
  }

  @Override
  public Tensor sum(int axis) {
    return new TorchTensor(array.sum(new int[] {axis}, true));
  }

  @Override
  public Tensor cumulativeSum(int axis) {
    return new TorchTensor(JniUtils.cumSum(of(this), axis));
  }

  @Override
  public Tensor matmul(Tensor other) {
    return new TorchTensor(JniUtils.matmul(of(this), of(other)));
  }

  @Override
  public Tensor inverse() {
    return new TorchTensor(array.inverse());
  }

  @Override
  public Tensor permute(int... axes) {
    return new TorchTensor(array.transpose(axes));
  }

  @Override
  public Tensor reshape(long... sizes) {
    long[] shape = new long[sizes.length];
    Arrays.setAll(shape, axis -> sizes[axis] == 0 ? array.size(axis) : sizes[axis]);
    return new TorchTensor(array.reshape(shape));
  }

  @Override
  public Tensor unsqueeze(int axis) {
    return new TorchTensor(array.expandDims(axis));
  }

  @Override
  public Tensor squeeze(int axis) {
    return new TorchTensor(JniUtils.squeeze(of(this), axis));
  }

  @Override
  public Tensor slice(int axis, int from, int to) {
    return new TorchTensor(JniUtils.slice(of(this), axis, from, to, 1));
  }

  @Override
  public Tensor concat(int axis, Tensor... others) {
    if (others.length == 0) {
      return this; // DJL would return a copy that no gradient flows through.
    }
    NDList parts = new NDList(array);
    Arrays.stream(others).forEach(other -> parts.add(of(other)));
    return new TorchTensor(NDArrays.concat(parts, axis));
  }

  @Override
  public Tensor pad(int before, int after, float value) {
    return new TorchTensor(JniUtils.pad(of(this), new long[] {before, after}, value));
  }

  @Override
  public Tensor rows(Tensor indices) {
    Shape row = array.getShape().slice(1);
    NDArray found = JniUtils.embedding(of(indices), of(reshape(0, -1)), false);
    return new TorchTensor(found.reshape(of(indices).getShape().addAll(row)));
  }

  @Override
  public Tensor pick(Tensor indices) {
    return new TorchTensor(JniUtils.gather(of(this), of(indices), -1));
  }

  @Override
  public Tensor filled(float value) {
    return new TorchTensor(array.getManager().full(array.getShape(), value));
  }

  /**
   * DJL's own scalars live in a Java buffer that may be collected while autograd still needs it,
   * which turns gradients into garbage. This one is PyTorch's memory.
   */
  private Tensor scalar(float value) {
    return new TorchTensor(array.getManager().full(new Shape(), value));
  }
}
