package io.github.summarizer4j.train.internal.torch;

import ai.djl.pytorch.jni.JniUtils;
import io.github.summarizer4j.internal.models.Decoder;
import io.github.summarizer4j.internal.tensor.Heads;
import io.github.summarizer4j.internal.tensor.Parameter;
import io.github.summarizer4j.internal.tensor.Tensor;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs a pretrained Transformer for one batch, on states [1, N, D]. A weight is trained, or frozen,
 * or frozen with a trained update of low rank beside it (LoRA, Hu et al. 2021).
 *
 * <p>With {@code bf16}, linear layers take and give that type. Sums of layers, norms, attention and
 * all that is trained stay in fp32.
 */
public final class TuningBackend extends TorchBackend {
  /** Follow a matrix's name in those of its update's two factors. */
  public static final String DOWN = " down";

  public static final String UP = " up";

  private final FrozenWeights frozen;
  private final Map<String, Tensor> trained;
  private final float scale;
  private final boolean bf16;
  private final IdentityHashMap<Tensor, String> names = new IdentityHashMap<>();
  private final IdentityHashMap<Tensor, Tensor> lowered = new IdentityHashMap<>();

  /** The {@code scale} multiplies each update. */
  public TuningBackend(
      FrozenWeights frozen,
      Map<String, Tensor> trained,
      float scale,
      boolean bf16,
      boolean dropout) {
    super(
        frozen.manager(),
        parameter ->
            trained.containsKey(parameter.name())
                ? TorchTensor.of(trained.get(parameter.name()))
                : frozen.get(parameter, false),
        dropout);
    this.frozen = frozen;
    this.trained = trained;
    this.scale = scale;
    this.bf16 = bf16;
  }

  @Override
  public Tensor parameter(Parameter parameter) {
    if (parameter.shape().size() == 1 || trained.containsKey(parameter.name())) {
      return super.parameter(parameter);
    }
    Tensor matrix = new TorchTensor(frozen.get(parameter, bf16));
    names.put(matrix, parameter.name());
    return matrix;
  }

  @Override
  public Tensor embed(Parameter table, Tensor indices) {
    return super.parameter(table).rows(indices);
  }

  @Override
  public Tensor linear(Tensor x, Tensor weight, @Nullable Tensor bias) {
    Tensor y = product(lower(x), lower(weight), bias == null ? null : lower(bias));
    Tensor down = trained.get(names.get(weight) + DOWN);
    Tensor up = trained.get(names.get(weight) + UP);
    return down == null || up == null
        ? y
        : Kernel.ADD_PRODUCT.apply(y, product(lower(x), lower(down), null), lower(up.times(scale)));
  }

  @Override
  public Tensor rmsNorm(Tensor x, int size, Tensor gain, float epsilon) {
    return Kernel.RMS_NORM.apply(x, gain, constant("epsilon", new float[] {epsilon}));
  }

  @Override
  public Tensor attention(
      Heads heads, Tensor queries, Tensor keys, Tensor values, @Nullable Tensor bias) {
    return heads.join(
        Kernel.ATTENTION.apply(
            heads.split(queries),
            heads.split(keys),
            heads.split(values),
            bias == null ? constant("no bias", new float[1], 1, 1, 1, 1) : bias,
            constant("scale", new float[] {heads.scale()})));
  }

  /** The log-probabilities [1, N, vocabulary] that follow a decoder's states. */
  public Tensor logProbabilities(Decoder family, Tensor states) {
    Tensor bias = family.outputBias().map(it -> parameter(it).squeeze(0)).orElse(null);
    return Kernel.TO_FP32.apply(linear(states, parameter(family.outputTable()), bias)).logSoftmax();
  }

  /** PyTorch's own kernel is the fastest in bf16. */
  private Tensor product(Tensor x, Tensor weight, @Nullable Tensor bias) {
    return bf16
        ? new TorchTensor(
            JniUtils.linear(
                TorchTensor.of(x),
                TorchTensor.of(weight),
                bias == null ? null : TorchTensor.of(bias)))
        : super.linear(x, weight, bias);
  }

  /** Queries, keys and values share their input, which is converted once. */
  private Tensor lower(Tensor x) {
    return bf16 ? lowered.computeIfAbsent(x, Kernel.TO_BF16::apply) : x;
  }
}
