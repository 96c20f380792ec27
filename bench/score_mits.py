"""Times `roadsight score mits` on 540,000 invented answers, a tenth of MITS's questions.

The tasks have the shares that the paper's averages imply, 32 questions to a picture. Every answer
is drawn afresh, and about two in three are right.
"""

import argparse
import json
import random
import shlex
import subprocess
import tempfile
import time
from pathlib import Path

SHARES = {
    "background": 0.155,
    "recognition": 0.283,
    "counting": 0.177,
    "localization": 0.207,
    "reasoning": 0.178,
}
SCENES = ["accident", "construction", "firesmoke", "jam", "person_vehicle", "spill", "weather"]
CLASSES = ["car", "truck", "van", "pedestrian", "motorcycle", "traffic cone", "barrier"]
PARTS = [
    ["The road", "The left lane", "The junction", "The tunnel's entrance", "The slip road"],
    ["is wet", "is congested", "is partly closed", "is poorly lit", "is flowing freely"],
    ["because of", "despite", "ahead of", "next to"],
    ["heavy rain,", "an overturned truck,", "roadworks,", "thick fog,", "a stalled van,"],
    ["so drivers should", "and traffic has to", "which means that vehicles must"],
    ["slow down", "merge to the right", "keep their distance", "switch on their lights"],
    ["for the next {} metres.", "until about {} cars have passed.", "near marker {}."],
]


def prose(dice: random.Random) -> str:
    return " ".join(dice.choice(part) for part in PARTS).format(dice.randrange(500))


def located(name: str, corners: list[tuple[float, float]]) -> str:
    if not corners:
        return f"There are no {name}s in the image."
    boxes = ", ".join(f"({x:.2f}, {y:.2f}, {x + 0.12:.2f}, {y + 0.1:.2f})" for x, y in corners)
    return f"The {name}s are located at: {{'{name}': [{boxes}]}}"


def exchange(task: str, dice: random.Random) -> tuple[str, str, str]:
    """A question, its reference and a prediction."""
    name = dice.choice(CLASSES)
    count = dice.randrange(5)
    said = count if dice.random() < 0.6 else dice.randrange(5)
    if task == "recognition":
        truth, given = (
            f"Yes, there are {name}s in the image." if it > 1 else f"No, there are no {name}s."
            for it in (count, said)
        )
        return f"Are there any {name}s in the image?", truth, dice.choice([given, given[:3]])
    if task == "counting":
        truth, given = (f"There are {it or 'no'} {name}s in the image." for it in (count, said))
        return f"How many {name}s are there in the image?", truth, given
    if task == "localization":
        corners = [(dice.uniform(0, 0.8), dice.uniform(0, 0.8)) for _ in range(4)]
        moved = [(x + dice.uniform(0, 0.03), y) for x, y in corners]
        question = f"Where are the {name}s? Give their bounding boxes."
        return question, located(name, corners[:count]), located(name, moved[:said])
    return "What is the state of the road, and why?", prose(dice), prose(dice)


def write(file: Path, answers: int) -> None:
    dice = random.Random(0)
    with file.open("w") as out:
        for index, task in enumerate(dice.choices(list(SHARES), list(SHARES.values()), k=answers)):
            picture = index // 32
            question, answer, prediction = exchange(task, dice)
            record = {
                "id": f"{picture}:{index % 32}",
                "image": f"v1.0_test/{SCENES[picture % len(SCENES)]}/images/{picture}.jpg",
                "task": task,
                "question": question,
                "answer": answer,
                "prediction": prediction,
            }
            print(json.dumps(record), file=out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=540_000)
    parser.add_argument("--roadsight", default=str(Path(__file__).parent.parent / "roadsight"))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "model.jsonl")
        write(file, arguments.answers)
        command = [*shlex.split(arguments.roadsight), "score", "mits", str(file), "--out", folder]
        times = []
        for _ in range(3):
            start = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            times.append(time.perf_counter() - start)
        size = file.stat().st_size / 1e6
    seconds = ", ".join(f"{it:.1f}" for it in times)
    print(f"{arguments.answers:,} answers ({size:.0f} MB), from launch to exit: {seconds} s")


if __name__ == "__main__":
    main()
