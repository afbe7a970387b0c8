package io.github.summarizer4j.internal.hub;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.summarizer4j.SummarizerException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HubTest {
  private static final String ID = "acme/tiny";
  private static final String WEIGHTS = "model.safetensors";

  @TempDir Path home;
  private final Map<String, String> environment = new HashMap<>();
  private final byte[] weights = new byte[3_000_000];
  private FakeHub hub;

  @BeforeEach
  void start() throws IOException {
    new Random(1).nextBytes(weights);
    hub = new FakeHub();
    hub.files.put("config.json", "{}\n".getBytes(UTF_8));
    hub.files.put("tokenizer.json", "{}".getBytes(UTF_8));
    hub.files.put(WEIGHTS, weights);
    environment.put("HF_HOME", home.toString());
    environment.put("HF_ENDPOINT", hub.address() + "/");
  }

  @AfterEach
  void stop() {
    hub.close();
  }

  private Path download() {
    return download(ID, "main");
  }

  private Path download(String id, String revision) {
    return new Hub(environment).download(id, revision, (file, done, total) -> {}, folder -> {});
  }

  private Path repository() {
    return home.resolve("hub/models--acme--tiny");
  }

  private void assertFails(String cause) {
    assertThatThrownBy(this::download)
        .isInstanceOf(SummarizerException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void fillsTheStandardCacheAndReportsProgress() {
    List<Long> progress = new ArrayList<>();
    Path folder =
        new Hub(environment)
            .download(
                ID,
                "main",
                (file, done, total) -> {
                  if (file.equals(WEIGHTS) && total == weights.length) {
                    progress.add(done);
                  }
                },
                unused -> {});

    assertThat(folder).isEqualTo(repository().resolve("snapshots").resolve(hub.commit));
    assertThat(folder.resolve(WEIGHTS)).hasBinaryContent(weights);
    assertThat(repository().resolve("refs/main")).hasContent(hub.commit);
    // The name is that of `echo {} | git hash-object --stdin`.
    assertThat(repository().resolve("blobs/0967ef424bce6791893e9a57bb952f80fd536e93")).exists();
    assertThat(progress).isSorted().hasSizeGreaterThan(2).endsWith((long) weights.length);
  }

  @Test
  void asksOnceForACachedBranchAndNeverForACachedCommit() {
    Path folder = download();
    hub.requests.clear();
    assertThat(download(ID, hub.commit)).isEqualTo(folder);
    assertThat(hub.requests).isEmpty();
    assertThat(download()).isEqualTo(folder);
    assertThat(hub.requests).hasSize(1);
  }

  @Test
  void followsAMovedBranchAndKeepsUnchangedFiles() {
    download();
    hub.commit = "b".repeat(40);
    hub.files.put("config.json", "{ }".getBytes(UTF_8));
    assertThat(download().resolve("config.json")).hasContent("{ }");
    assertThat(hub.downloadsOf(WEIGHTS)).hasSize(1);
  }

  @Test
  void holdsToAPinnedRevision() {
    download(ID, "refs/pr/7");
    assertThat(hub.requests.get(0).path())
        .isEqualTo("/acme/tiny/resolve/refs%2Fpr%2F7/config.json");
    assertThatThrownBy(() -> download(ID, "c".repeat(40))).hasMessageContaining("the hub gave");
  }

  @ParameterizedTest
  @ValueSource(strings = {"HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"})
  void offlineUsesTheCacheAlone(String variable) {
    environment.put(variable, "1");
    assertFails(variable);
    assertThat(hub.requests).isEmpty();
    environment.remove(variable);
    Path folder = download();
    hub.requests.clear();
    environment.put(variable, "TRUE");
    assertThat(download()).isEqualTo(folder);
    assertThat(hub.requests).isEmpty();
  }

  @Test
  void outlivesTheHubOnceCached() {
    Path folder = download();
    hub.fault = exchange -> FakeHub.send(exchange, 503, new byte[0]);
    assertThat(download()).isEqualTo(folder);
    assertThatThrownBy(() -> download("acme/other", "main")).hasMessageContaining("HTTP 503");
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 302, 401, 403, 404, 407, 429})
  void usesTheCachedModelAtOnceWhateverAProxyAnswers(int status) {
    Path folder = download();
    hub.fault =
        exchange -> {
          exchange.getResponseHeaders().clear();
          exchange.getResponseHeaders().set("Location", "/login");
          exchange.getResponseHeaders().set("Retry-After", "200");
          return FakeHub.send(exchange, status, new byte[0]);
        };
    hub.requests.clear();
    assertThat(download()).isEqualTo(folder);
    assertThat(hub.requests)
        .filteredOn(request -> !request.path().equals("/login"))
        .isNotEmpty()
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({"HEAD, Retry-After, 2", "GET, RateLimit, '\"resolvers\";r=0;t=2'"})
  void waitsAsLongAsTheHubAsks(String method, String header, String value) {
    AtomicReference<Instant> renewal = new AtomicReference<>();
    AtomicInteger refusals = new AtomicInteger();
    hub.fault =
        exchange -> {
          if (!exchange.getRequestMethod().equals(method)) {
            return false;
          }
          renewal.compareAndSet(null, Instant.now().plusSeconds(2));
          exchange.getResponseHeaders().set(header, value);
          return Instant.now().isBefore(renewal.get())
              && refusals.incrementAndGet() > 0
              && FakeHub.send(exchange, 429, new byte[0]);
        };
    assertThat(download().resolve(WEIGHTS)).hasBinaryContent(weights);
    assertThat(refusals).hasValue(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"3600", "Fri, 01 Jan 2100 00:00:00 GMT"})
  void givesUpAtOnceOnAWaitPastItsBound(String retryAfter) {
    hub.fault =
        exchange -> {
          exchange.getResponseHeaders().set("Retry-After", retryAfter);
          return FakeHub.send(exchange, 429, new byte[0]);
        };
    assertFails("asks for a wait");
    assertThat(hub.requests).hasSize(1);
  }

  @Test
  void readsTheTokenWhereAndIfPythonWould() throws IOException {
    Files.writeString(home.resolve("token"), "usual");
    environment.put("HF_TOKEN_PATH", Files.writeString(home.resolve("t"), "named\n").toString());
    assertThat(tokensSent()).containsOnly("Bearer named");
    environment.put("HF_TOKEN_PATH", home.resolve("none").toString());
    assertThat(tokensSent()).containsOnlyNulls();
    environment.put("HUGGING_FACE_HUB_TOKEN", "old");
    assertThat(tokensSent()).containsOnly("Bearer old");
    environment.put("HF_TOKEN", "new");
    assertThat(tokensSent()).containsOnly("Bearer new");
    environment.put("HF_HUB_DISABLE_IMPLICIT_TOKEN", "1");
    assertThat(tokensSent()).containsOnlyNulls();
  }

  private List<String> tokensSent() {
    hub.requests.clear();
    download();
    return hub.requests.stream().map(FakeHub.Request::authorization).toList();
  }

  @Test
  void aHugeTimeoutMeansNoLimit() {
    environment.put("HF_HUB_ETAG_TIMEOUT", "1500000000");
    assertThat(download()).isDirectory();
  }

  @Test
  void findsTheCacheWherePythonWould() {
    environment.remove("HF_HOME");
    environment.putAll(Map.of("HOME", home.toString(), "USERPROFILE", home.toString(), "A", "a"));
    assertThat(new HubSettings(environment).cache())
        .isEqualTo(home.resolve(".cache/huggingface/hub"));
    environment.put("HUGGINGFACE_HUB_CACHE", "~/$A/old");
    assertThat(download()).startsWith(home.resolve("a/old"));
    environment.put("HF_HUB_CACHE", "${HOME}/$UNSET");
    assertThat(download()).startsWith(home.resolve("$UNSET"));
    environment.put("HF_ASSETS_CACHE", "~");
    assertThat(new Hub(environment).derivedFiles()).isEqualTo(home.resolve("summarizer4j"));
  }

  @Test
  void resumesAfterABrokenConnection() {
    AtomicInteger attempts = new AtomicInteger();
    hub.fault =
        exchange -> {
          if (!FakeHub.isDownloadOf(WEIGHTS, exchange) || attempts.getAndIncrement() > 0) {
            return false;
          }
          exchange.sendResponseHeaders(200, weights.length);
          exchange.getResponseBody().write(weights, 0, 100_000);
          exchange.getResponseBody().flush();
          throw new IOException("cut");
        };
    assertThat(download().resolve(WEIGHTS)).hasBinaryContent(weights);
    assertThat(hub.downloadsOf(WEIGHTS).get(1).range()).isEqualTo("bytes=100000-");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void recoversFromADamagedRemnant(boolean serverIgnoresRanges) throws IOException {
    Path blobs = Files.createDirectories(repository().resolve("blobs"));
    Files.write(blobs.resolve(FakeHub.digest(WEIGHTS, weights) + ".jvm.incomplete"), new byte[999]);
    hub.fault =
        exchange ->
            serverIgnoresRanges
                && FakeHub.isDownloadOf(WEIGHTS, exchange)
                && FakeHub.send(exchange, 200, weights);
    assertThat(download().resolve(WEIGHTS)).hasBinaryContent(weights);
    assertThat(hub.downloadsOf(WEIGHTS).get(0).range()).isEqualTo("bytes=999-");
  }

  @Test
  void discardsAFileWithTheWrongDigest() throws IOException {
    hub.fault =
        exchange ->
            FakeHub.isDownloadOf(WEIGHTS, exchange)
                && FakeHub.send(exchange, 200, new byte[weights.length]);
    assertFails("does not match its digest");
    try (Stream<Path> files = Files.walk(repository())) {
      assertThat(files).noneMatch(file -> file.toFile().length() == weights.length);
    }
  }

  @Test
  void sendsTheTokenToTheEndpointAlone() throws IOException {
    environment.put("HF_TOKEN", "made-up");
    try (FakeHub storage = new FakeHub()) {
      storage.files.put(WEIGHTS, weights);
      hub.fault =
          exchange -> {
            if (!exchange.getRequestURI().getPath().endsWith(WEIGHTS)) {
              return false;
            }
            exchange.getResponseHeaders().set("X-Linked-Etag", FakeHub.digest(WEIGHTS, weights));
            return FakeHub.redirect(exchange, storage.address() + "/" + WEIGHTS);
          };
      assertThat(download().resolve(WEIGHTS)).hasBinaryContent(weights);
      assertThat(hub.requests)
          .extracting(FakeHub.Request::authorization)
          .containsOnly("Bearer made-up");
      assertThat(storage.requests).extracting(FakeHub.Request::authorization).containsOnlyNulls();
    }
  }

  @Test
  void refusesEndlessAndUnsafeRedirects() {
    hub.fault = exchange -> FakeHub.redirect(exchange, "/again");
    assertFails("without end");
    URI secure = URI.create("https://hub.invalid/a");
    for (String location : List.of("http://hub.invalid/a", "file:///a")) {
      assertThatThrownBy(() -> HubConnection.redirect(secure, location))
          .hasMessageContaining("Refusing a redirect");
    }
  }

  @Test
  void goesThroughAProxyUnlessExempt() throws IOException {
    try (FakeHub proxy = new FakeHub()) {
      proxy.files.putAll(hub.files);
      String login = "Basic " + Base64.getEncoder().encodeToString("ann:p@ss".getBytes(UTF_8));
      proxy.fault =
          exchange -> {
            exchange.getResponseHeaders().set("Proxy-Authenticate", "Basic realm=\"office\"");
            return !login.equals(exchange.getRequestHeaders().getFirst("Proxy-Authorization"))
                && FakeHub.send(exchange, 407, new byte[0]);
          };
      environment.put("HTTP_PROXY", proxy.address().replace("//", "//ann:p%40ss@"));
      assertThat(download().resolve(WEIGHTS)).hasBinaryContent(weights);
      assertThat(hub.requests).isEmpty();
      environment.put("no_proxy", "example.invalid, localhost");
      download();
      assertThat(hub.requests).hasSize(1);
    }
  }

  @Test
  void downloadsTheCommonWordsOfAModelOfOurs() {
    hub.files.put("config.json", "{\"format_version\": 1}".getBytes(UTF_8));
    hub.files.put("common_words.json", "{}".getBytes(UTF_8));
    assertThat(download().resolve("common_words.json")).hasContent("{}");
  }

  private void serveShards(String first, String second) {
    hub.files.remove(WEIGHTS);
    String index = "{'weight_map': {'a': '%s', 'b': '%s'}}".formatted(first, second);
    hub.files.put(WEIGHTS + ".index.json", index.replace('\'', '"').getBytes(UTF_8));
  }

  @Test
  void downloadsShards() {
    serveShards("one.safetensors", "two.safetensors");
    hub.files.put("one.safetensors", weights);
    hub.files.put("two.safetensors", new byte[] {2});
    Path folder = download();
    assertThat(folder.resolve("one.safetensors")).hasBinaryContent(weights);
    assertThat(folder.resolve("two.safetensors")).hasBinaryContent(new byte[] {2});
  }

  @ParameterizedTest
  @ValueSource(strings = {"../../x", "/x", "a/../../x", "..", "C:x", "a\\\\..\\\\x", "a?b", ""})
  void keepsNamesInsideTheCache(String name) {
    assertThatThrownBy(() -> download(name, "main")).hasMessageContaining("not a hub model id");
    assertThatThrownBy(() -> download(ID, name)).hasMessageContaining("Refusing the revision");
    serveShards(name, name);
    assertFails("Refusing the file name");
    hub.commit = name;
    assertFails("no valid commit");
  }

  @Test
  void namesWhatIsMissingOrRefused() {
    hub.files.remove(WEIGHTS);
    assertFails("acme/tiny has no model.safetensors");
    hub.commit = "b".repeat(40);
    hub.files.remove("tokenizer.json");
    assertFails("SentencePiece");
    hub.files.clear();
    assertFails("no model acme/tiny");
    hub.fault = exchange -> FakeHub.send(exchange, 401, new byte[0]);
    assertFails("HF_TOKEN");
  }

  @Test
  void sparesTheWeightsOfAModelThatCannotRun() {
    assertThatThrownBy(
            () ->
                new Hub(environment)
                    .download(
                        ID,
                        "main",
                        (file, done, total) -> {},
                        folder -> {
                          throw new SummarizerException("unsupported");
                        }))
        .hasMessage("unsupported");
    assertThat(hub.downloadsOf(WEIGHTS)).isEmpty();
  }

  /** The second JVM of the test below. */
  static final class OtherProcess {
    private OtherProcess() {}

    public static void main(String[] arguments) {
      new Hub(Map.of("HF_HOME", arguments[0], "HF_ENDPOINT", arguments[1]))
          .download(ID, "main", (file, done, total) -> {}, folder -> {});
    }
  }

  @Test
  void twoProcessesAndTwoThreadsDownloadOnce() throws Exception {
    Process other =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                OtherProcess.class.getName(),
                home.toString(),
                hub.address())
            .start();
    while (hub.requests.isEmpty() && other.isAlive()) {
      Thread.sleep(1);
    }
    CompletableFuture<Path> thread = CompletableFuture.supplyAsync(this::download);
    assertThat(download().resolve(WEIGHTS)).hasBinaryContent(weights);
    assertThat(thread.get().resolve(WEIGHTS)).hasBinaryContent(weights);
    assertThat(other.waitFor()).isZero();
    assertThat(hub.downloadsOf(WEIGHTS)).hasSize(1);
  }
}
