"""Times `roadsight score mits` on 540,000 invented answers, a tenth of MITS's questions.

There are 32 questions to a picture, and about two answers in three are right. One file has only
the three tasks that rules mark. The other has all five, in the shares that the paper's averages
imply, so a third of its answers also get every text metric.
"""

import argparse
import json
import random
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


def write(file: Path, answers: int, tasks: list[str]) -> None:
    dice = random.Random(0)
    drawn = dice.choices(tasks, [SHARES[task] for task in tasks], k=answers)
    with file.open("w") as out:
        for index, task in enumerate(drawn):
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


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=540_000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--roadsight", default=str(Path(__file__).parent.parent / "roadsight"))
    arguments = parser.parse_args()
    seconds([arguments.roadsight, "--help"])  # builds it if need be
    for tasks in (["recognition", "counting", "localization"], list(SHARES)):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "model.jsonl")
            write(file, arguments.answers, tasks)
            command = [arguments.roadsight, "score", "mits", str(file), "--out", folder]
            times = ", ".join(f"{seconds(command):.1f}" for _ in range(arguments.runs))
            print(f"{len(tasks)} tasks, {file.stat().st_size / 1e6:.0f} MB: {times} s")


if __name__ == "__main__":
    main()
