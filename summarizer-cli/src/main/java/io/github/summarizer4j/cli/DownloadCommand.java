package io.github.summarizer4j.cli;

import io.github.summarizer4j.Summarizer;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "download",
    description =
        "Save a Hugging Face model in a folder, which --model then loads with no network.",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class DownloadCommand implements Runnable {
  @Spec CommandSpec spec;

  @Option(
      names = "--model",
      required = true,
      paramLabel = "ID",
      description = "Such as google-t5/t5-small.")
  String model;

  @Option(
      names = "--output",
      required = true,
      paramLabel = "DIR",
      description = "The model folder. No file in it is replaced.")
  Path output;

  @Option(names = "--revision", description = "A branch, tag or commit (default: main).")
  String revision = "main";

  @Override
  public void run() {
    PrintWriter err = spec.commandLine().getErr();
    String commit =
        Summarizer.builder()
            .model(model)
            .revision(revision)
            .onDownload(ProgressBar.forDownloads(err))
            .downloadTo(output);
    err.println("Saved " + model + " at commit " + commit + " in " + output);
  }
}
