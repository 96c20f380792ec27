"""Times `roadsight score text` against pycocoevalcap on the same answers, and compares scores."""

import argparse
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pycocoevalcap.meteor.meteor

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "fixtures"))

from make_text_scores import coco_scores, paragraph  # noqa: E402


def with_roadsight(columns: list[list[str]], options: list[str]) -> tuple[float, dict[str, float]]:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{index}.txt") for index in range(len(columns))]
        for file, texts in zip(files, columns, strict=True):
            file.write_text("\n".join(texts) + "\n")
        command = [str(ROOT / "roadsight"), "score", "text", *map(str, files), "--json", *options]
        start = time.perf_counter()
        printed = subprocess.check_output(command, cwd=folder)
        seconds = time.perf_counter() - start
    tasks = json.loads(printed)["models"][0]["tasks"]
    return seconds, {name: task["score"] for name, task in tasks.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=20_000)
    count = parser.parse_args().answers
    dice = random.Random(2)
    columns = [[paragraph(dice) for _ in range(count)] for _ in range(3)]
    tables = Path(pycocoevalcap.meteor.meteor.__file__).parent

    subprocess.check_output([ROOT / "roadsight", "--help"])  # builds it if need be
    ours, scores = with_roadsight(columns, ["--meteor", str(tables)])
    ours_without, _ = with_roadsight(columns, [])
    items = [list(texts) for texts in zip(*columns, strict=True)]
    expected, seconds = coco_scores(items)
    theirs = sum(seconds.values())

    print("| Metrics | pycocoevalcap, s | roadsight, s | Lead |\n| --- | --- | --- | --- |")
    for name, peer, own in [
        ("All, with Meteor's tables", theirs, ours),
        ("Without the tables; the peer without METEOR", theirs - seconds["meteor"], ours_without),
    ]:
        print(f"| {name} | {peer:.1f} | {own:.1f} | {peer / own:.1f}x |")
    gap = max(abs(scores[name] - value) for name, value in expected.items())
    print(f"\nThe largest difference in a score is {gap:.0e}.")


if __name__ == "__main__":
    main()
