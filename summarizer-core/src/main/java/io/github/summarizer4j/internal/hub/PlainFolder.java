package io.github.summarizer4j.internal.hub;

import static io.github.summarizer4j.internal.weights.ModelFiles.CONFIG;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.models.pointer.CommonWords;
import io.github.summarizer4j.internal.tokens.ChatTemplate;
import io.github.summarizer4j.internal.weights.AtomicFiles;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A user's folder that receives a checkpoint. It is filled in place, since it may be a mount point,
 * and gets its configuration last, since nothing loads without that.
 */
record PlainFolder(Path folder) {
  /** Any of these that is left from another model would be loaded as a part of the new one. */
  private static final List<String> LOADED =
      List.of(
          ModelFiles.GENERATION_CONFIG,
          ModelFiles.TOKENIZER_CONFIG,
          ChatTemplate.FILE,
          ModelFiles.TOKENIZER,
          ModelFiles.MERGES,
          ModelFiles.VOCABULARY,
          ModelFiles.WEIGHTS,
          ModelFiles.SHARD_INDEX,
          CommonWords.FILE,
          ModelFiles.TUNING,
          ModelFiles.ADAPTER_WEIGHTS,
          ModelFiles.ADAPTER_CONFIG);

  /** Refuses what can be refused before the weights are downloaded. */
  void prepareFor(Path snapshot) {
    try {
      if (has(CONFIG) && !hasCopyOf(snapshot.resolve(CONFIG), CONFIG)) {
        throw occupied(CONFIG);
      }
      if (!Files.isDirectory(folder)) { // Java 17 cannot "create" a link to a folder.
        Files.createDirectories(folder);
      }
    } catch (FileAlreadyExistsException e) {
      throw new SummarizerException(e.getFile() + " is not a folder", e);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** Copies the files that are not there yet, or none if a file of the user's is in the way. */
  void fill(Map<String, Path> files) throws IOException {
    for (String name :
        Stream.concat(files.keySet().stream(), LOADED.stream()).distinct().toList()) {
      Path original = files.get(name);
      if (has(name) && (original == null || !hasCopyOf(original, name))) {
        throw occupied(name);
      }
    }
    AtomicFiles.deleteDrafts(folder);
    List<Map.Entry<String, Path>> inOrder = new ArrayList<>(files.entrySet());
    inOrder.sort(Comparator.comparing(it -> it.getKey().equals(CONFIG)));
    for (Map.Entry<String, Path> file : inOrder) {
      if (!has(file.getKey())) {
        AtomicFiles.copy(file.getValue(), folder.resolve(file.getKey()));
      }
    }
  }

  SummarizerException unwritable(IOException cause) {
    return new SummarizerException("Cannot save the model in " + folder + ": " + cause, cause);
  }

  private boolean has(String name) {
    return Files.exists(folder.resolve(name), NOFOLLOW_LINKS);
  }

  /** A link is no copy: it would break on another machine. */
  private boolean hasCopyOf(Path original, String name) throws IOException {
    Path file = folder.resolve(name);
    return Files.isRegularFile(file, NOFOLLOW_LINKS) && Files.mismatch(file, original) < 0;
  }

  private SummarizerException occupied(String name) {
    return new SummarizerException(
        "%s already holds another %s: choose another folder".formatted(folder, name));
  }
}
