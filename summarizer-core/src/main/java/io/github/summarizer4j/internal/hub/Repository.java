package io.github.summarizer4j.internal.hub;

import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;

import io.github.summarizer4j.DownloadListener;
import io.github.summarizer4j.SummarizerException;
import io.github.summarizer4j.internal.weights.ModelFiles;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.nio.file.Files;
import java.util.Optional;

/**
 * The files of one repository, taken from the cache where it has them.
 *
 * @param patient whether a question that fails is asked again
 */
record Repository(
    String id,
    RepositoryCache cache,
    HubConnection connection,
    DownloadListener listener,
    boolean patient) {

  /** Asks which commit a branch or tag names now. */
  String resolve(String revision) throws IOException {
    Optional<RemoteFile> config = describe(revision, ModelFiles.CONFIG);
    return (config.isPresent() ? config : describe(revision, ModelFiles.ADAPTER_CONFIG))
        .orElseThrow(
            () ->
                new Refusal(
                    "The hub has no model " + id + " with a config.json at revision " + revision))
        .commit();
  }

  /** The commit that holds the hub's conversion of a commit's pickled weights, if there is one. */
  Optional<String> conversionOf(String commit) throws IOException {
    return new Conversions(id, connection).of(commit);
  }

  /** Puts a file into the commit's snapshot, and returns false if the commit has no such file. */
  boolean fetch(String commit, String name) throws IOException {
    if (Files.exists(cache.file(commit, name))) {
      return true;
    }
    if (cache.isKnownAbsent(commit, name)) {
      return false;
    }
    Optional<RemoteFile> found = describe(commit, name);
    if (found.isEmpty()) {
      return false;
    }
    RemoteFile file = found.get();
    if (!file.commit().equals(commit)) {
      throw new SummarizerException(
          "Asked for commit " + commit + " of " + id + ", the hub gave " + file.commit());
    }
    new BlobDownload(connection, path(commit, name), file, listener)
        .into(cache.blob(file), cache.lock(file));
    cache.link(file);
    return true;
  }

  private Optional<RemoteFile> describe(String revision, String name) throws IOException {
    return patient
        ? Retries.repeat(() -> describeOnce(revision, name))
        : describeOnce(revision, name);
  }

  private Optional<RemoteFile> describeOnce(String revision, String name) throws IOException {
    HttpURLConnection reply = connection.head(path(revision, name));
    int status = reply.getResponseCode();
    if (status == HTTP_NOT_FOUND) {
      // The mark is permanent and other clients trust it, so it takes a reply about this very
      // commit.
      if (RepositoryCache.isCommit(revision)
          && revision.equals(reply.getHeaderField("X-Repo-Commit"))) {
        cache.recordAbsent(revision, name);
      }
      return Optional.empty();
    }
    if (status == HTTP_UNAUTHORIZED || status == HTTP_FORBIDDEN) {
      throw new Refusal(
          ("The hub refuses %s (HTTP %d): check the name, and for a private or gated model set"
                  + " HF_TOKEN")
              .formatted(id, status));
    }
    if (status >= 400) {
      throw Busy.orFailure(reply, name);
    }
    return Optional.of(RemoteFile.describedBy(name, reply));
  }

  private String path(String revision, String name) {
    return "/" + id + "/resolve/" + revision.replace("/", "%2F") + "/" + name;
  }
}
