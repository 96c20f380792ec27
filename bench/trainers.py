"""Trains on an exported dataset with the real ms-swift and LLaMA-Factory, and takes the adapter back.

    python bench/trainers.py WORKSPACE PICTURE ms-swift|llama-factory

Run it in the Python of that tool, with its command on the PATH. It runs each export's own
train.sh for two steps on the CPU, on a tiny random Qwen2.5-VL. Then it checks that the tool's loader
gives every picture the size in which its boxes are written, and that only answers carry loss.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
import transformers
from exports import roadsight
from PIL import Image
from tiny_families import FAMILIES
from tokenizers import pre_tokenizers

FIRST_SPECIAL = 151_643  # ms-swift knows Qwen's tokens by their numbers
SPECIAL = (
    "endoftext im_start im_end object_ref_start object_ref_end box_start box_end quad_start "
    "quad_end vision_start vision_end vision_pad image_pad video_pad"
)
ROWS = 12
ON_CPU = {
    "ms-swift": [
        "--torch_dtype",
        "float32",
        "--dataloader_num_workers",
        "0",
        "--report_to",
        "none",
    ],
    "llama-factory": ["--bf16", "false"],
}


def tiny_qwen(folder: Path) -> None:
    tiny = FAMILIES["qwen2.5-vl"]
    letters = sorted(pre_tokenizers.ByteLevel.alphabet())
    special = [f"<|{name}|>" for name in SPECIAL.split()]
    pieces = [*letters, *(f"unused{i}" for i in range(len(letters), FIRST_SPECIAL)), *special]
    tokenizer = transformers.Qwen2Tokenizer(
        vocab={piece: index for index, piece in enumerate(pieces)},
        merges=[],
        eos_token="<|im_end|>",
    )
    tokenizer.add_tokens(special, special_tokens=True)
    pictures = transformers.Qwen2VLImageProcessor(min_pixels=3136, max_pixels=12_845_056)
    videos = transformers.Qwen2VLVideoProcessor()
    transformers.Qwen2_5_VLProcessor(pictures, tokenizer, videos).save_pretrained(folder)
    (folder / "config.json").write_text(json.dumps(tiny.config | {"vocab_size": len(pieces)}))
    config = transformers.AutoConfig.from_pretrained(folder)
    config.text_config.vocab_size = len(pieces)
    config.text_config.max_position_embeddings = 32_768
    torch.manual_seed(0)
    transformers.AutoModelForImageTextToText.from_config(config).save_pretrained(folder)


def by_swift(model: Path) -> Iterator[dict[str, Any]]:
    from swift import get_processor, get_template, load_dataset

    processor = get_processor(str(model), model_type="qwen2_5_vl")
    template = get_template(processor, template_type="qwen2_5_vl")
    template.set_mode("train")
    for row in load_dataset(["train.jsonl"], shuffle=False)[0]:
        yield template.encode(row)


def by_llama_factory(model: Path) -> Iterator[dict[str, Any]]:
    from llamafactory.data import get_dataset, get_template_and_fix_tokenizer
    from llamafactory.hparams import DataArguments, ModelArguments
    from llamafactory.model import load_tokenizer

    loading = ModelArguments(model_name_or_path=str(model), image_max_pixels=225_792)
    data = DataArguments(dataset="train", dataset_dir=".", template="qwen2_vl", cutoff_len=4096)
    parts = load_tokenizer(loading)
    template = get_template_and_fix_tokenizer(parts["tokenizer"], data)
    training = transformers.Seq2SeqTrainingArguments(output_dir="unused")
    for row in get_dataset(template, loading, data, training, "sft", **parts)["train_dataset"]:
        yield row | template.mm_plugin._get_mm_inputs(row["images"], [], [], parts["processor"])


def shorten(file: Path) -> list[dict[str, Any]]:
    """Keeps a few rows: with several pictures, with boxes, and others."""
    rows = [json.loads(line) for line in file.read_text().split("\n")]
    several = [row for row in rows if len(row["images"]) > 1]
    boxed = [row for row in rows if row["messages"][1]["content"].startswith("[")]
    kept = [*several[:2], *boxed[:5], *rows][:ROWS]
    file.write_text("\n".join(map(json.dumps, kept)))
    return kept


def check(tool: str, workspace: Path, picture: Path, model: Path, out: Path) -> None:
    roadsight("export", tool, out, "--model", model, "--recipe", "univlt", "-w", workspace)
    os.chdir(out)
    rows = shorten(out / "train.jsonl")
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    loader = by_swift if tool == "ms-swift" else by_llama_factory
    for row, encoded in zip(rows, loader(model), strict=True):
        question, answer = (turn["content"] for turn in row["messages"])
        seen = [
            (14 * width, 14 * height) for _, height, width in encoded["image_grid_thw"].tolist()
        ]
        assert seen == [Image.open(file).size for file in row["images"]]
        assert "in pixels" not in question or "of the {}x{} picture".format(*seen[0]) in question
        learnt = tokenizer.decode([token for token in encoded["labels"] if token != -100])
        assert learnt.strip() == answer + "<|im_end|>", learnt
    several = sum(len(row["images"]) > 1 for row in rows)
    print(f"{tool} loaded {len(rows)} rows as written, {several} of several pictures", flush=True)

    shorten(out / "validation.jsonl")
    short = ["--max_steps", "2", "--gradient_accumulation_steps", "1", "--use_cpu", "true"]
    subprocess.run(["sh", "train.sh", *short, *ON_CPU[tool]], check=True)
    adapter = out / "output" / "checkpoint-2"
    roadsight("ask", picture, "--model", adapter, "-q", "Is it night?", "--max-tokens", 4)
    print(f"{tool} trained two steps, and roadsight answered with its adapter", flush=True)


if __name__ == "__main__":
    given = [Path(argument).resolve() for argument in sys.argv[1:3]]
    with tempfile.TemporaryDirectory() as scratch:
        tiny_qwen(Path(scratch, "model"))
        check(sys.argv[3], given[0], given[1], Path(scratch, "model"), Path(scratch, "export"))
