"""Times the import of an invented download in MITS's layout, with 30 questions to a picture.

Usage: python bench/published.py RECORDS [COMMAND...]

It needs Pillow, and runs on Linux. The pictures are tiny, so the time is that of the annotations.
COMMAND is ./roadsight unless it is given.
"""

import json
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

THINGS = ["car", "truck", "pedestrian", "traffic cone", "bike", "motorcycle"]
SHARD = "v1.0_train_1/person_vehicle"


def turns(texts: list[str]) -> list[dict[str, str]]:
    return [{"from": ("question", "answer")[n % 2], "value": text} for n, text in enumerate(texts)]


def questions(dice: random.Random) -> dict[str, list[dict[str, str]]]:
    foreground: list[str] = []
    background: list[str] = []
    for thing in THINGS:
        count = dice.randrange(1, 6)
        boxes = [tuple(sorted(round(dice.random(), 2) for _ in range(4))) for _ in range(count)]
        foreground += [
            f"Are there any {thing}s in the image?",
            f"Yes, there are {count} {thing}s in the image.",
            f"How many {thing}s are there in the image?",
            f"There are {count} {thing}s in the image.",
            f"Where are the {thing}s in the image?",
            f"Their coordinates are { ({thing: boxes}) }",
        ]
        background += [
            f"What is the road like near the {thing}?",
            f"It is dry and well lit, and has {count} lanes with clear markings.",
            f"Why might the {thing} slow down?",
            "Because the traffic ahead of it is dense, and one of the lanes is closed.",
        ]
    return {"foregroundqa": turns(foreground), "backgroundqa": turns(background)}


def write(root: Path, records: int) -> None:
    pictures = root / "images" / SHARD / "images"
    annotations = root / "vqas" / f"integratedinput_{SHARD}" / "integratedinput"
    pictures.mkdir(parents=True)
    annotations.mkdir(parents=True)
    dice = random.Random(0)
    for name in range(records):
        Image.frombytes("L", (16, 16), dice.randbytes(256)).save(pictures / f"{name}.jpg")
        record = {"id": str(name), "image": f"{SHARD}/images/{name}.jpg", **questions(dice)}
        (annotations / f"{name}.json").write_text(json.dumps(record))


def main() -> None:
    command = sys.argv[2:] or [str(Path(__file__).resolve().parent.parent / "roadsight")]
    subprocess.run([*command, "--help"], check=True, capture_output=True)
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder, "mits"), int(sys.argv[1]))
        arguments = ["import", f"{folder}/mits", "--redact=none", "--json", "-w", f"{folder}/work"]
        start = time.monotonic()
        done = subprocess.run([*command, *arguments], check=True, stdout=subprocess.PIPE)
        seconds = time.monotonic() - start
    asked = sum(json.loads(done.stdout)["datasets"][0]["summary"]["tasks"].values())
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(
        f"{asked:,} questions in {seconds:.1f} s ({usage.ru_utime + usage.ru_stime:.0f} s of CPU),"
        f" at most {usage.ru_maxrss / 1024:.0f} MB"
    )


if __name__ == "__main__":
    main()
