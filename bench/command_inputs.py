"""What bench/commands works on. Each input is made when a row first needs it, off the clock."""

import json
import shutil
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from processes import Cost, cost_of

ROOT = Path(__file__).resolve().parent.parent
LAUNCHER = ROOT / "roadsight"
FRAMES = 100
READING = ["--map=lorry_truck=truck", "--map=bike=motorcycle", "--redact=none"]


def roadsight(*words: object) -> Cost:
    return cost_of(LAUNCHER, *words)


@dataclass
class Inputs:
    data: Path
    folder: Path
    scale: int
    model: str
    finders: list[str]

    @property
    def scratch(self) -> Path:
        """Removed after each measurement."""
        return self.folder / "scratch"

    @property
    def out(self) -> Path:
        self.scratch.mkdir(parents=True, exist_ok=True)
        return self.scratch / "out"

    def pictures(self, count: int) -> list[Path]:
        """That many times the scale, spread over the cameras."""
        every = sorted((self.data / "lta-2021-boxes/images").resolve().glob("*.jpg"))
        wanted = count * self.scale
        return [every[place * len(every) // wanted] for place in range(wanted)]

    def unlabelled(self, count: int) -> Path:
        folder = self.scratch / "pictures"
        folder.mkdir(parents=True)
        for picture in self.pictures(count):
            shutil.copy(picture, folder)
        return folder

    def copy(self, workspace: Path) -> str:
        """The option that names a copy of it."""
        return f"--workspace={shutil.copytree(workspace, self.scratch / 'workspace')}"

    @cached_property
    def footage(self) -> Path:
        original, folder = self.data / "lta-2021-boxes", self.folder / "footage"
        for part in ("images", "labels"):
            (folder / part).mkdir(parents=True)
        shutil.copy(original / "lta.names", folder)
        for picture in self.pictures(FRAMES):
            shutil.copy(picture, folder / "images")
            shutil.copy(original / "labels" / f"{picture.stem}.txt", folder / "labels")
        return folder

    @cached_property
    def imported(self) -> Path:
        roadsight("import", self.footage, *READING, "-w", self.folder / "imported")
        return self.folder / "imported"

    @cached_property
    def generated(self) -> Path:
        workspace = shutil.copytree(self.imported, self.folder / "generated")
        roadsight("generate", "-w", workspace)
        return workspace

    @cached_property
    def trained(self) -> Path:
        workspace = shutil.copytree(self.generated, self.folder / "trained")
        roadsight("train", "--model", self.model, "--frames=1", "--epochs=1", "-w", workspace)
        return workspace

    @cached_property
    def published(self) -> Path:
        """The dataset in the layout of MITS."""
        roadsight("export", "mits", self.folder / "published", "-w", self.generated)
        return self.folder / "published"

    def answers(self, judged: bool) -> Path:
        """A file for `score mits`, from a model that sees one vehicle too many in every third frame."""
        names = (self.footage / "lta.names").read_text().split()
        records = []
        for place, labels in enumerate(sorted((self.footage / "labels").iterdir())):
            classes = [int(line.split()[0]) for line in labels.read_text().splitlines()]
            for number, name in enumerate(names):
                true = classes.count(number)
                said = true + (place % 3 == 0)
                exchanges = [
                    ("counting", f"How many of {name}?", str(true), str(said)),
                    ("recognition", f"Any {name}?", yes_or_no(true), yes_or_no(said)),
                ]
                if judged:
                    exchanges = [("reasoning", f"Is it busy with {name}?", busy(true), busy(said))]
                for task, question, answer, prediction in exchanges:
                    record = {"id": f"{place}-{name}-{task}", "image": f"{labels.stem}.jpg"}
                    record |= {"task": task, "question": question, "answer": answer}
                    records.append(json.dumps(record | {"prediction": prediction}))
        file = self.out.with_name("answers.jsonl")
        file.write_text("\n".join(records))
        return file


def yes_or_no(count: int) -> str:
    return "Yes." if count else "No."


def busy(count: int) -> str:
    return f"The road has {count} of them, so it is {'busy' if count > 3 else 'quiet'}."
