package io.github.summarizer4j.internal.weights;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;

/** An adapter's files in front of those of its base. */
record LayeredFiles(ModelFiles top, ModelFiles base) implements ModelFiles {
  @Override
  public boolean has(String name) {
    return holderOf(name).has(name);
  }

  @Override
  public long size(String name) throws IOException {
    return holderOf(name).size(name);
  }

  @Override
  public ByteBuffer read(String name, long offset, long length) throws IOException {
    return holderOf(name).read(name, offset, length);
  }

  @Override
  public Optional<Path> realPath(String name) throws IOException {
    return holderOf(name).realPath(name);
  }

  @Override
  public String toString() {
    return top.toString();
  }

  private ModelFiles holderOf(String name) {
    return top.has(name) ? top : base;
  }
}
