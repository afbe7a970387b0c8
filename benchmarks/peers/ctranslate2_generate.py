"""Summarizes a dataset with CTranslate2, at the checkpoint's own settings.

Writes one JSON object a row (id, summary) and prints its speed.
"""

import argparse
import json
import time
from pathlib import Path
from typing import Any

import ctranslate2  # type: ignore[import-not-found,import-untyped,unused-ignore]
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer  # type: ignore[import-untyped,unused-ignore]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True, help="the hub id")
    parser.add_argument("--converted", required=True, type=Path, help="a folder, made if missing")
    parser.add_argument("--dataset", required=True, type=Path, help="JSON lines: id, document")
    parser.add_argument("--output", required=True, type=Path)
    parser.add_argument("--batch", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1, help="for each worker")
    parser.add_argument("--precision", default="int8", choices=["int8", "float32"])
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    config = json.loads(Path(hf_hub_download(arguments.model, "config.json")).read_text())
    settings: dict[str, Any] = config["task_specific_params"]["summarization"]
    tokenizer = Tokenizer.from_file(hf_hub_download(arguments.model, "tokenizer.json"))
    tokenizer.enable_truncation(config.get("max_position_embeddings") or config["n_positions"])
    if not arguments.converted.exists():
        converter = ctranslate2.converters.TransformersConverter(arguments.model)
        converter.convert(str(arguments.converted), quantization=arguments.precision)
    translator = ctranslate2.Translator(
        str(arguments.converted),
        compute_type=arguments.precision,
        inter_threads=arguments.workers,
        intra_threads=arguments.threads,
    )
    with arguments.dataset.open(encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]

    warm_up = [tokenizer.encode("A short text warms each worker up.").tokens] * arguments.workers
    translator.translate_batch(warm_up, max_batch_size=1, max_decoding_length=8)

    start = time.perf_counter()
    prefix = settings.get("prefix", "")
    forced = config.get("forced_bos_token_id")
    opening = None if forced is None else [[tokenizer.id_to_token(forced)]] * len(rows)
    results = translator.translate_batch(
        [tokenizer.encode(prefix + row["document"]).tokens for row in rows],
        target_prefix=opening,
        max_batch_size=arguments.batch,
        beam_size=settings["num_beams"],
        length_penalty=settings["length_penalty"],
        no_repeat_ngram_size=settings["no_repeat_ngram_size"],
        # Hugging Face's lengths count the decoder's start token.
        min_decoding_length=settings["min_length"] - 1,
        max_decoding_length=settings["max_length"] - 1,
    )
    ids = tokenizer.get_vocab()
    summaries = [
        tokenizer.decode([ids[token] for token in result.hypotheses[0]]) for result in results
    ]
    print(f"{len(rows) / (time.perf_counter() - start):.3f} documents/s")

    with arguments.output.open("w", encoding="utf-8") as output:
        for row, summary in zip(rows, summaries, strict=True):
            print(json.dumps({"id": row["id"], "summary": summary.strip()}), file=output)


if __name__ == "__main__":
    main()
