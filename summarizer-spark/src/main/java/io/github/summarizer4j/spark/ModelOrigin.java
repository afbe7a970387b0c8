package io.github.summarizer4j.spark;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an executor finds a model. With neither a hub id nor a folder, it is the bundled one.
 *
 * @param path of the folder as the user knows it, for messages
 */
record ModelOrigin(
    @Nullable String hubId, String revision, @Nullable String path, @Nullable ShippedFolder folder)
    implements Serializable {
  /** Equal for the same model, wherever its folder lay. */
  List<?> key() {
    return Arrays.<@Nullable Object>asList(
        hubId, revision, folder == null ? null : folder.digest());
  }

  String name() {
    return path != null ? "the model in " + path : hubId != null ? hubId : "the bundled model";
  }
}
