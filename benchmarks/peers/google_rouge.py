"""Scores summaries with Google's rouge-score, stemmed, on one thread.

Writes the time that scoring took and each pair's scores, for RougeComparison to read.
"""

import argparse
import gzip
import json
import time
from pathlib import Path

from rouge_score.rouge_scorer import RougeScorer  # type: ignore[import-untyped]

KINDS = ["rouge1", "rouge2", "rougeL", "rougeLsum"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairs", type=Path, help=".jsonl.gz with summary and reference")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    with gzip.open(arguments.pairs, "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]

    scorer = RougeScorer(KINDS, use_stemmer=True)
    start = time.perf_counter()
    results = [scorer.score(row["reference"], row["summary"]) for row in rows]
    seconds = time.perf_counter() - start

    scores = [[value for kind in KINDS for value in pair[kind]] for pair in results]
    arguments.output.write_text(json.dumps({"seconds": seconds, "scores": scores}))


if __name__ == "__main__":
    main()
