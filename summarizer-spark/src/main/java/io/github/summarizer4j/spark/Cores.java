package io.github.summarizer4j.spark;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;

/** The cores that Spark has granted to this executor, and to one task on it. */
record Cores(int ofExecutor, int ofTask) {
  private static final Pattern LOCAL_MASTER = Pattern.compile("^local\\[(\\d+)");
  private static final Pattern CORES_ARGUMENT = Pattern.compile("Backend .*--cores (\\d+)");

  static Cores ofThisThread() {
    TaskContext task = TaskContext.get();
    int ofExecutor =
        ofExecutor(
            SparkEnv.get().conf().get("spark.master", ""),
            System.getProperty("sun.java.command", ""));
    return new Cores(ofExecutor, task == null ? 1 : task.cpus());
  }

  /**
   * Every cluster manager puts the number on the executor's command line. {@code
   * spark.executor.cores} is unset by default, and overridden by a resource profile.
   */
  static int ofExecutor(String master, String command) {
    return master.equals("local")
        ? 1
        : number(LOCAL_MASTER, master)
            .or(() -> number(CORES_ARGUMENT, command))
            .orElseGet(Runtime.getRuntime()::availableProcessors);
  }

  boolean taskOwnsExecutor() {
    return ofTask >= ofExecutor;
  }

  /** The task's share of the texts that the executor's model works on at once. */
  int shareOf(int parallelism) {
    return taskOwnsExecutor() ? parallelism : Math.max(1, parallelism * ofTask / ofExecutor);
  }

  private static Optional<Integer> number(Pattern pattern, String text) {
    Matcher matcher = pattern.matcher(text);
    return matcher.find() ? Optional.of(Integer.parseInt(matcher.group(1))) : Optional.empty();
  }
}
