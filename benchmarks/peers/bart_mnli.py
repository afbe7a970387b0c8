"""Prints the share of summary sentences that facebook/bart-large-mnli finds entailed.

python benchmarks/peers/bart_mnli.py PAIRS.jsonl, for the output of CitedSentences
"""

import json
import sys
from pathlib import Path

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

JUDGE = "facebook/bart-large-mnli"
BATCH = 8


def main() -> None:
    pairs = [json.loads(line) for line in Path(sys.argv[1]).read_text("utf-8").splitlines()]
    pairs.sort(key=lambda pair: len(pair["premise"]) + len(pair["hypothesis"]))
    tokenizer = AutoTokenizer.from_pretrained(JUDGE)
    model = AutoModelForSequenceClassification.from_pretrained(JUDGE, dtype=torch.bfloat16).eval()
    entailed = 0
    for start in range(0, len(pairs), BATCH):
        batch = pairs[start : start + BATCH]
        premises, hypotheses = ([pair[key] for pair in batch] for key in ("premise", "hypothesis"))
        with torch.inference_mode():
            logits = model(
                **tokenizer(premises, hypotheses, padding=True, return_tensors="pt")
            ).logits
        for pair, index in zip(batch, logits.argmax(-1).tolist(), strict=True):
            label = model.config.id2label[index]
            entailed += label == "entailment"
            if label != "entailment":
                print(f"{label}: {pair['hypothesis']}\n  from: {pair['premise']}", flush=True)
    print(f"{entailed} of {len(pairs)} sentences entailed: {100 * entailed / len(pairs):.1f}%")


if __name__ == "__main__":
    main()
