package io.github.summarizer4j.download;

import com.google.gson.JsonPrimitive;
import io.github.summarizer4j.DownloadListener;
import io.github.summarizer4j.hub.Hub;
import io.github.summarizer4j.pointer.ModelConfig;
import io.github.summarizer4j.pretrained.Checkpoints;
import io.github.summarizer4j.spi.ModelDownloader;
import io.github.summarizer4j.weights.ModelFiles;
import java.nio.file.Path;

/** Saves the hub models that the engine can run. It loads no native library. */
public final class HubDownloader implements ModelDownloader {
  @Override
  public String download(String hubId, String revision, DownloadListener listener, Path folder) {
    return new Hub(System.getenv())
        .downloadTo(folder, hubId, revision, listener, HubDownloader::checkFamily);
  }

  /** Throws unless a folder's configuration names a model of ours, BART or T5. */
  private static void checkFamily(Path folder) {
    ModelFiles files = ModelFiles.in(folder);
    if (!new JsonPrimitive(ModelConfig.MODEL_TYPE)
        .equals(files.json(ModelFiles.CONFIG).get("model_type"))) {
      Checkpoints.checkArchitecture(files);
    }
  }
}
