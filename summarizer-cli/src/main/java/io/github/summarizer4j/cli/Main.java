package io.github.summarizer4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.summarizer4j.SummarizerException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The entry point. A user's mistake exits with 2 and no stack trace. */
@Command(
    name = "summarizer",
    description = "Text summarization for the JVM.",
    versionProvider = Main.Version.class,
    subcommands = {
      SummarizeCommand.class,
      CheckCommand.class,
      ScoreCommand.class,
      EvaluateCommand.class,
      TrainCommand.class,
      DownloadCommand.class,
    })
public final class Main {
  static final int USER_ERROR = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  @Spec @Nullable CommandSpec spec;

  @Command(
      name = "completion",
      description = "Print a script that gives bash and zsh Tab completion.")
  void completion() {
    CommandLine root = requireNonNull(spec).commandLine();
    root.getOut().print(AutoComplete.bash("summarizer", root));
  }

  public static void main(String[] arguments) {
    PrintWriter out = new PrintWriter(System.out, true, UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, UTF_8);
    System.exit(run(out, err, arguments));
  }

  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    // Java has put this character in place of each byte that the locale's encoding lacks.
    for (String argument : arguments) {
      if (argument.indexOf('\uFFFD') >= 0) {
        err.printf(
            "error: \"%s\" has characters that are not in the locale's encoding, %s."
                + " Set LC_ALL=C.UTF-8, or rename the file%n",
            argument, System.getProperty("native.encoding"));
        err.flush();
        return USER_ERROR;
      }
    }
    int status =
        new CommandLine(new Main())
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler(Main::reportUsage)
            .setExecutionExceptionHandler(Main::reportFailure)
            .execute(arguments);
    if (out.checkError()) {
      err.println("error: Cannot write to standard output: the disk is full, or the pipe closed");
      status = USER_ERROR;
    }
    err.flush();
    return status;
  }

  private static int reportUsage(ParameterException mistake, String[] arguments) {
    CommandLine command = mistake.getCommandLine();
    command.getErr().println("error: " + mistake.getMessage());
    command.getErr().println("See: " + command.getCommandSpec().qualifiedName() + " --help");
    return USER_ERROR;
  }

  private static int reportFailure(Exception failure, CommandLine command, ParseResult parsed)
      throws Exception {
    Exception cause = failure instanceof UncheckedIOException io ? io.getCause() : failure;
    if (!(cause instanceof SummarizerException
        || cause instanceof IllegalArgumentException
        || cause instanceof IOException)) {
      throw failure;
    }
    String prefix =
        cause instanceof NoSuchFileException
            ? "No such file or folder: "
            : cause instanceof AccessDeniedException ? "Permission denied: " : "";
    if (!command.getOut().checkError()) {
      command.getErr().println("error: " + prefix + cause.getMessage());
    }
    return USER_ERROR;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"summarizer4j " + requireNonNullElse(version, "(not packaged)")};
    }
  }
}
