package io.github.summarizer4j.cli;

import io.github.summarizer4j.BertScorer;
import io.github.summarizer4j.data.Prediction;
import io.github.summarizer4j.eval.Evaluation;
import io.github.summarizer4j.eval.Evaluator;
import io.github.summarizer4j.eval.report.Report;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "score",
    description = "Score a file's column \"summary\" against its column \"reference\".",
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class ScoreCommand implements Runnable {
  @Spec CommandSpec spec;
  @Mixin ScoringOptions scoring;

  @Override
  public void run() {
    PrintWriter err = spec.commandLine().getErr();
    List<Prediction> rows = scoring.rows(scoring.reader(err)::readPredictions);
    Evaluation evaluation;
    Evaluator.Builder evaluator = scoring.evaluator();
    try (BertScorer scorer = scoring.bertScorer(err);
        ProgressBar bar = new ProgressBar(err, "Scoring", rows.size())) {
      Optional.ofNullable(scorer).ifPresent(evaluator::bertScorer);
      evaluation = evaluator.progress(bar::update).build().evaluate(rows);
    }
    String result = scoring.json ? Report.json(evaluation) : Report.of(evaluation).table();
    result.lines().forEach(spec.commandLine().getOut()::println);
  }
}
