"""Asks Flan-T5 in transformers whether short documents support one-sentence summaries.

Writes the pairs, their support and the time that it took, for CheckSpeed to read. The documents are
short enough for the fact checker to read them whole, so both sides run the same tokens.
"""

import argparse
import json
import lzma
import time
from pathlib import Path

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

QUESTION = (
    '{document} Based on the paragraph above can we conclude that "{summary}"?'
    " OPTIONS: - Yes - It's impossible to say - No"
)
ANSWERS = ["Yes", "It", "No"]
MOST_WORDS = 200
BATCH = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=Path, help=".jsonl.xz with document and summary")
    parser.add_argument("output", type=Path)
    parser.add_argument("--model", default="google/flan-t5-large")
    parser.add_argument("--dtype", choices=["float32", "bfloat16"], default="float32")
    parser.add_argument("--limit", type=int, default=16)
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    with lzma.open(arguments.rows, "rt", encoding="utf-8") as lines:
        rows = [
            {key: row[key] for key in ("document", "summary")}
            for row in map(json.loads, lines)
            if len(row["document"].split()) <= MOST_WORDS and ". " not in row["summary"]
        ][: arguments.limit]
    rows.sort(key=lambda row: len(QUESTION.format(**row)))

    tokenizer = AutoTokenizer.from_pretrained(arguments.model)
    model = AutoModelForSeq2SeqLM.from_pretrained(arguments.model, dtype=arguments.dtype).eval()
    answers = [tokenizer(answer).input_ids[0] for answer in ANSWERS]

    def support(batch: list[dict[str, str]]) -> list[float]:
        prompts = [QUESTION.format(**row) for row in batch]
        inputs = tokenizer(prompts, padding=True, return_tensors="pt")
        start = torch.zeros((len(batch), 1), dtype=torch.long)
        with torch.inference_mode():
            logits = model(**inputs, decoder_input_ids=start).logits[:, 0, answers]
        return logits.float().softmax(-1)[:, 0].tolist()

    support(rows[:1])
    began = time.perf_counter()
    supports = [it for at in range(0, len(rows), BATCH) for it in support(rows[at : at + BATCH])]
    seconds = time.perf_counter() - began

    pairs = [row | {"support": value} for row, value in zip(rows, supports, strict=True)]
    settings = {"model": arguments.model, "threads": arguments.threads}
    arguments.output.write_text(json.dumps(settings | {"seconds": seconds, "pairs": pairs}))


if __name__ == "__main__":
    main()
