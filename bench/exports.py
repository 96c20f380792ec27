"""Checks that exported models give roadsight's answers in PEFT and transformers.

    python bench/exports.py                  # a tiny model of every family
    python bench/exports.py ADAPTER PICTURE  # a run's adapter folder, trained with --no-detector

Run it in the Python of environment.yml. What it runs is the code of each export's own README.md.
The tiny adapters are PEFT's: all-linear, rsLoRA, and with a base model on another machine.
"""

import contextlib
import io
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import torch
from peft import LoraConfig, get_peft_model
from transformers import AutoModelForImageTextToText

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "fixtures"))

import make_tiny_smolvlm as smolvlm  # noqa: E402
from make_tiny_families import Reference  # noqa: E402
from tiny_families import FAMILIES, render  # noqa: E402

IN_CARD = "How many cars are there?"
QUESTIONS = [IN_CARD, "Is it night?", "Where is the largest car? Answer as [x1,y1,x2,y2]."]


def roadsight(*arguments: object) -> str:
    command = os.environ.get("ROADSIGHT", str(ROOT / "roadsight")).split()
    return subprocess.check_output([*command, *map(str, arguments)], text=True)


def by_card(folder: Path, picture: Path) -> list[str]:
    (code,) = re.findall(r"```python\n(.*?)```", (folder / "README.md").read_text(), re.DOTALL)
    loading, asking = code.split(f'question = "{IN_CARD}"')
    shutil.copy(picture, folder / "frame.jpg")
    names: dict[str, object] = {}
    with contextlib.chdir(folder), contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(loading, names)
        answers = []
        for question in QUESTIONS:
            names["question"] = question
            exec(asking, names)
            answers.append(str(names["answer"]))
    assert printed.getvalue()
    return answers


def agrees(adapter: Path, picture: Path, work: Path) -> bool:
    asked = [word for question in QUESTIONS for word in ("-q", question)]
    lines = roadsight("ask", picture, "--model", adapter, "--precision", "fp32", "--json", *asked)
    ours = [json.loads(line)["answer"] for line in lines.strip().split("\n")]
    print(f"{work.name} roadsight: {ours!a}")
    same = True
    for form in ("peft", "merged"):
        roadsight("export", form, work / form, "--model", adapter)
        theirs = by_card(work / form, picture)
        print(f"{work.name} {form}:", "the same" if theirs == ours else ascii(theirs), flush=True)
        same &= theirs == ours
    return same


def tiny_base(family: str, folder: Path) -> None:
    """The fixture's model, with the processor files that a published one has."""
    if family == "smolvlm":
        shutil.copytree(smolvlm.OUT, folder, ignore=shutil.ignore_patterns("adapter"))
        smolvlm.make_processor().save_pretrained(folder)
        return
    processor = Reference(FAMILIES[family], folder).processor
    before, after = render(FAMILIES[family].chat, [("user", [0, "?"])]).split("?")
    processor.chat_template = f"{{{{ {before!r} + messages[0].content[1].text + {after!r} }}}}"
    processor.save_pretrained(folder)
    ends = processor.tokenizer.encode(processor.tokenizer.eos_token, add_special_tokens=False)
    (folder / "generation_config.json").write_text(json.dumps({"eos_token_id": ends}))


def tiny_adapter(family: str, work: Path) -> Path:
    torch.manual_seed(0)
    tiny_base(family, work / "base")
    config = LoraConfig(
        r=4, lora_alpha=1, target_modules="all-linear", use_rslora=True, init_lora_weights=False
    )
    base = AutoModelForImageTextToText.from_pretrained(work / "base", dtype=torch.float32)
    model = get_peft_model(base, config)
    model.peft_config["default"].base_model_name_or_path = "/another/machine/base"
    model.save_pretrained(work / "adapter", save_embedding_layers=False)
    settings = {"pixels": {"min": 0, "max": 4000}, "profile": None, "precision": "FP32"}
    habits = {"settings": settings, "max_tokens": 12, "grounded": False}
    (work / "adapter" / "roadsight.json").write_text(json.dumps(habits))
    return work / "adapter"


def main(work: Path) -> bool:
    if len(sys.argv) == 3:
        return agrees(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), work / "run")
    picture = work / "picture.png"
    smolvlm.picture(200, 113).save(picture)
    families = sys.argv[1].split(",") if sys.argv[1:] else ["smolvlm", *FAMILIES]
    results = [agrees(tiny_adapter(it, work / it), picture, work / it) for it in families]
    return all(results)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch)) else 1)
