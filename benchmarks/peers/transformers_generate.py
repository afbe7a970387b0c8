"""Summarizes a dataset with Hugging Face generate(), at the checkpoint's own settings.

Writes one JSON object a row: id, summary, input_ids, tokens and millis. A run that
was stopped resumes after the last row that it wrote.
"""

import argparse
import gzip
import itertools
import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, PreTrainedConfig


def read_rows(dataset: Path) -> Iterator[dict[str, str]]:
    opener: Any = gzip.open if dataset.suffix == ".gz" else open
    with opener(dataset, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def count_lines(path: Path) -> int:
    return len(path.read_bytes().splitlines()) if path.exists() else 0


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True)
    parser.add_argument("--dataset", required=True, type=Path, help="JSON Lines")
    parser.add_argument("--output", required=True, type=Path)
    parser.add_argument("--limit", type=int)
    parser.add_argument("--threads", type=int, default=1)
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    torch.set_num_threads(arguments.threads)
    tokenizer: Any = AutoTokenizer.from_pretrained(arguments.model)
    model: Any = AutoModelForSeq2SeqLM.from_pretrained(arguments.model, dtype=torch.float32)
    config, _ = PreTrainedConfig.get_config_dict(arguments.model)
    tasks = config.get("task_specific_params") if config["model_type"] == "t5" else None
    settings = dict((tasks or {}).get("summarization", {}))
    prefix = settings.pop("prefix", "")
    limit = config.get("max_position_embeddings") or config.get("n_positions", 512)

    done = count_lines(arguments.output)
    rows = itertools.islice(read_rows(arguments.dataset), done, arguments.limit)
    with arguments.output.open("a", encoding="utf-8") as output:
        for row in rows:
            start = time.perf_counter()
            inputs = tokenizer(
                prefix + row["article"],
                truncation=True,
                max_length=limit,
                return_tensors="pt",
            )
            tokens = model.generate(**inputs, **settings)[0].tolist()
            result = {
                "id": row["id"],
                "summary": tokenizer.decode(tokens, skip_special_tokens=True).strip(),
                "input_ids": inputs["input_ids"][0].tolist(),
                "tokens": tokens,
                "millis": round(1000 * (time.perf_counter() - start)),
            }
            print(json.dumps(result), file=output, flush=True)


if __name__ == "__main__":
    main()
