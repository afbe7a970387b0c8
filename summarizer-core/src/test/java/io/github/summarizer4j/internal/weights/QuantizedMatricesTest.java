package io.github.summarizer4j.internal.weights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuantizedMatricesTest {
  @TempDir Path folder;
  @TempDir Path cache;

  private Weight save(long modified, float... values) throws IOException {
    Path file = folder.resolve(ModelFiles.WEIGHTS);
    Safetensors.write(Map.of("w", Weight.of(List.of(2, 3), Weight.Type.F32, values)), file);
    Files.setLastModifiedTime(file, FileTime.fromMillis(modified));
    return Weights.of(ModelFiles.in(folder)).byName().get("w");
  }

  @Test
  void scalesEachOutputAndTransposes() throws IOException {
    Weight weight = save(0, 254, -100, 3, 0, 0, 0);
    QuantizedMatrices.Matrix full =
        new QuantizedMatrices(cache, new Quantizer(127, 1)).get("w", weight);
    assertThat(full.integers().floats()).containsExactly(127, 0, -50, 0, 2, 0);
    assertThat(full.scales().floats()[0]).isEqualTo(2);
    assertThat(
            new QuantizedMatrices(cache, new Quantizer(63, 1)).get("w", weight).integers().floats())
        .containsExactly(63, 0, -25, 0, 1, 0);
  }

  @Test
  void reusesItsFileUntilThatOrTheCheckpointChanges() throws IOException {
    QuantizedMatrices matrices = new QuantizedMatrices(cache, new Quantizer(127, 1));
    Weight weight = save(0, 1, 0, 0, 0, 0, 1);
    Path file = matrices.get("w", weight).integers().location().file();
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    matrices.get("w", weight);
    assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();

    Files.writeString(file, "cut short");
    assertThat(matrices.get("w", weight).integers().floats()).containsExactly(127, 0, 0, 0, 0, 127);
    assertThat(matrices.get("w", save(5000, -1, 0, 0, 0, 0, 1)).integers().floats())
        .startsWith(-127);
  }

  @Test
  void survivesDamageToAnyByteOfItsFile() throws IOException {
    QuantizedMatrices matrices = new QuantizedMatrices(cache, new Quantizer(127, 1));
    Weight weight = save(0, 254, -100, 4, 0, 0, 127);
    Path file = matrices.get("w", weight).integers().location().file();
    byte[] sound = Files.readAllBytes(file);
    for (int i = 0; i < sound.length; i++) {
      byte[] damaged = sound.clone();
      damaged[i] ^= 1;
      AtomicFiles.write(file, draft -> Files.write(draft, damaged));
      QuantizedMatrices.Matrix matrix = matrices.get("w", weight);
      assertThat(matrix.integers().floats()).containsExactly(127, 0, -50, 0, 2, 127);
      assertThat(matrix.scales().floats()).containsExactly(2, 1);
    }
  }

  @Test
  void removesOldFilesOfACheckpointThatHasChanged() throws IOException {
    Weight first = save(0, 1, 0, 0, 0, 0, 1);
    Path old =
        new QuantizedMatrices(cache, new Quantizer(127, 1))
            .get("w", first)
            .integers()
            .location()
            .file();
    Files.setLastModifiedTime(old.getParent(), FileTime.fromMillis(0));
    Path recent =
        new QuantizedMatrices(cache, new Quantizer(63, 1))
            .get("w", first)
            .integers()
            .location()
            .file();
    assertThat(old).exists();

    new QuantizedMatrices(cache, new Quantizer(127, 1)).get("w", save(5000, 2, 0, 0, 0, 0, 1));
    assertThat(old.getParent()).doesNotExist();
    assertThat(recent).exists();
  }

  @Test
  void refusesNaN() throws IOException {
    Weight weight = save(0, 1, Float.NaN, 0, 0, 0, 1);
    assertThatThrownBy(() -> new QuantizedMatrices(cache, new Quantizer(127, 1)).get("w", weight))
        .hasMessageContaining("holds NaN");
  }
}
