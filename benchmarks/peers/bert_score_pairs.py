"""Scores summaries with the bert-score package, for BertScoreComparison to read."""

import argparse
import gzip
import itertools
import json
from pathlib import Path

import bert_score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path, help=".jsonl.gz with summary and reference")
    parser.add_argument("output", type=Path)
    parser.add_argument("--limit", type=int, default=200)
    arguments = parser.parse_args()
    with gzip.open(arguments.pairs, "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in itertools.islice(lines, arguments.limit)]

    scores = bert_score.score(
        [row["summary"] for row in rows],
        [row["reference"] for row in rows],
        model_type="FacebookAI/roberta-base",
        num_layers=10,
    )
    arguments.output.write_text(json.dumps(list(zip(*(it.tolist() for it in scores), strict=True))))


if __name__ == "__main__":
    main()
