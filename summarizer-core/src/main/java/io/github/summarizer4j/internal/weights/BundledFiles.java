package io.github.summarizer4j.internal.weights;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

final class BundledFiles implements ModelFiles {
  static final String NEWS = "news/";

  private final String folder;
  private final String description;
  private final Map<String, ByteBuffer> loaded = new HashMap<>();

  BundledFiles(String folder, String description) {
    this.folder = folder;
    this.description = description;
  }

  @Override
  public boolean isBundled() {
    return folder.equals(NEWS);
  }

  @Override
  public boolean has(String name) {
    return BundledFiles.class.getResource(folder + name) != null;
  }

  @Override
  public long size(String name) throws IOException {
    return load(name).capacity();
  }

  @Override
  public ByteBuffer read(String name, long offset, long length) throws IOException {
    return load(name).slice(Math.toIntExact(offset), Math.toIntExact(length));
  }

  private synchronized ByteBuffer load(String name) throws IOException {
    ByteBuffer bytes = loaded.get(name);
    if (bytes == null) {
      try (InputStream resource = BundledFiles.class.getResourceAsStream(folder + name)) {
        if (resource == null) {
          throw new FileNotFoundException(name);
        }
        bytes = ByteBuffer.wrap(resource.readAllBytes()).asReadOnlyBuffer();
      }
      loaded.put(name, bytes);
    }
    return bytes;
  }

  @Override
  public String toString() {
    return description;
  }
}
