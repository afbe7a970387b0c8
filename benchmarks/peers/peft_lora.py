"""Fine-tunes an encoder-decoder with PyTorch and PEFT: LoRA of rank 16, one pass in batches of 4.

Prints its speed, and writes one JSON object (id, summary) for each test row.
"""

import argparse
import itertools
import json
import lzma
import time
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

BATCH = 4
TEST_BATCH = 16


def read_rows(dataset: Path, limit: int) -> list[dict[str, str]]:
    opener: Any = lzma.open if dataset.suffix == ".xz" else open
    with opener(dataset, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in itertools.islice(lines, limit)]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True)
    parser.add_argument("--train", required=True, type=Path, help="JSON Lines")
    parser.add_argument("--rows", type=int, default=500)
    parser.add_argument("--test", type=Path)
    parser.add_argument("--test-rows", type=int, default=200)
    parser.add_argument("--output", type=Path)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--bf16", action="store_true", help="train under autocast")
    return parser.parse_args()


def encode(tokenizer: Any, rows: list[dict[str, str]]) -> Any:
    texts = ["summarize: " + row["document"] for row in rows]
    return tokenizer(texts, truncation=True, max_length=512, padding=True, return_tensors="pt")


def train(model: Any, tokenizer: Any, rows: list[dict[str, str]], bf16: bool) -> None:
    optimizer = torch.optim.AdamW([it for it in model.parameters() if it.requires_grad], lr=1e-3)
    model.train()
    start, cpu_start = time.perf_counter(), time.process_time()
    for first in range(0, len(rows), BATCH):
        batch = rows[first : first + BATCH]
        targets = tokenizer([row["summary"] for row in batch], padding=True, return_tensors="pt")
        labels = targets.input_ids.masked_fill(targets.attention_mask == 0, -100)
        with torch.autocast("cpu", dtype=torch.bfloat16, enabled=bf16):
            loss = model(**encode(tokenizer, batch), labels=labels).loss
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
    seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu_start
    print(f"{len(rows) / seconds:.2f} examples/s, {len(rows) / cpu_seconds:.2f} a CPU second")


def summarize(model: Any, tokenizer: Any, rows: list[dict[str, str]], output: Path) -> None:
    """Greedily, and texts of like length together."""
    summaries = {}
    by_length = sorted(rows, key=lambda row: len(row["document"]))
    for first in range(0, len(rows), TEST_BATCH):
        batch = by_length[first : first + TEST_BATCH]
        written = model.generate(**encode(tokenizer, batch), max_new_tokens=100)
        for row, tokens in zip(batch, written, strict=True):
            summaries[row["id"]] = tokenizer.decode(tokens, skip_special_tokens=True)
    lines = [json.dumps({"id": row["id"], "summary": summaries[row["id"]]}) for row in rows]
    output.write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    arguments = parse_arguments()
    torch.set_num_threads(arguments.threads)
    torch.manual_seed(0)
    tokenizer: Any = AutoTokenizer.from_pretrained(arguments.model)
    base: Any = AutoModelForSeq2SeqLM.from_pretrained(arguments.model, dtype=torch.float32)
    settings = LoraConfig(
        task_type="SEQ_2_SEQ_LM", r=16, lora_alpha=32, target_modules=["q", "k", "v", "o"]
    )
    model: Any = get_peft_model(base, settings)
    train(model, tokenizer, read_rows(arguments.train, arguments.rows), arguments.bf16)
    if arguments.test:
        rows = read_rows(arguments.test, arguments.test_rows)
        summarize(model.merge_and_unload().eval(), tokenizer, rows, arguments.output)


if __name__ == "__main__":
    main()
