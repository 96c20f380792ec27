"""Measures what `roadsight redact` covers, what OCR can still read, and its speed against deface."""

import argparse
import difflib
import json
import math
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import deface
import numpy as np
import onnx
import rapidocr
from deface.centerface import CenterFace
from deface.deface import scale_bb

FACE_MODEL = Path(deface.__file__).parent / "centerface.onnx"
TEXT_MODEL = Path(rapidocr.__file__).parent / "models" / "PP-OCRv6_det_small.onnx"
COVERED = 0.7
LARGE_FACE = 16
READABLE_RUN = 3
SPEED_COPIES = 6
PARTS = ["faces", "plates", "text", "vehicles", "speed"]

Label = tuple[int, int, int, int]


@dataclass
class Bench:
    data: Path
    work: Path
    launcher: str
    face_model: Path

    def command(self, source: Path, out: Path, targets: str) -> list[str | Path]:
        models: list[str | Path] = ["--face-model", self.face_model, "--text-model", TEXT_MODEL]
        return [self.launcher, "redact", source, out, "--redact", targets, *models]

    def redact(self, source: Path, targets: str) -> tuple[Path, dict[str, np.ndarray]]:
        """The folder of copies, and the pixels that the audit says are masked in each."""
        out = self.work / f"{source.name}-{targets}"
        subprocess.run(self.command(source, out, targets), check=True, stdout=sys.stderr)
        masks = {}
        for line in Path(f"{out}.audit/audit.jsonl").read_text().splitlines():
            record = json.loads(line)
            width, height = record["width"], record["height"]
            mask = masks[record["file"]] = np.zeros((height, width), bool)
            for box in (region["box"] for region in record["masking"]["regions"]):
                rows = slice(int(box["y1"] * height), math.ceil(box["y2"] * height))
                mask[rows, int(box["x1"] * width) : math.ceil(box["x2"] * width)] = True
        return out, masks


class Reader:
    """RapidOCR with its defaults. Subnormal weights are zeroed, which only makes it faster."""

    def __init__(self, work: Path) -> None:
        model = onnx.load(TEXT_MODEL)
        for weights in model.graph.initializer:
            if weights.data_type == onnx.TensorProto.FLOAT:
                values = onnx.numpy_helper.to_array(weights)
                weights.raw_data = (values * (abs(values) >= np.finfo(np.float32).tiny)).tobytes()
        onnx.save(model, work / "detector.onnx")
        self.engine = rapidocr.RapidOCR(
            params={"Det.model_path": str(work / "detector.onnx"), "Global.log_level": "error"}
        )

    def read(self, picture: np.ndarray, whole: bool = True) -> list[str]:
        found = self.engine(picture, use_det=whole, use_cls=whole, use_rec=True)
        return [re.sub("[^A-Z0-9]", "", text.upper()) for text in getattr(found, "txts", ()) or ()]


def cut(picture: np.ndarray, label: Label) -> np.ndarray:
    x, y, width, height = label
    return picture[max(y, 0) : y + height, max(x, 0) : x + width]


def share(hits: Sequence[bool]) -> str:
    return f"{np.mean(hits):.3f} ({sum(hits)} of {len(hits)})"


def halves(names: list[str]) -> dict[str, list[str]]:
    """Settings were chosen on the first, third, fifth... picture by name."""
    return {"all": names, "held out": names[1::2]}


def table(header: list[str], rows: list[list[str]]) -> None:
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(row) + " |")
    print(flush=True)


def face_labels(file: Path) -> dict[str, list[Label]]:
    labels: dict[str, list[Label]] = {}
    for line in file.read_text().splitlines():
        if line.endswith(".jpg"):
            picture = labels[line] = []
        elif len(line.split()) > 4:
            x, y, width, height = map(int, line.split()[:4])
            if width and height:
                picture.append((x, y, width, height))
    return labels


def deface_mask(finder: CenterFace, file: Path) -> np.ndarray:
    """With deface's defaults, but counting its whole boxes where it masks ellipses."""
    picture = cv2.imread(str(file))[:, :, ::-1]
    mask = np.zeros(picture.shape[:2], bool)
    for found in finder(np.ascontiguousarray(picture), threshold=0.2)[0]:
        x1, y1, x2, y2 = np.maximum(0, scale_bb(*found[:4].astype(int), 1.3))
        mask[y1:y2, x1:x2] = True
    return mask


def faces(bench: Bench) -> None:
    folder = bench.data / "faces" / "images"
    labels = face_labels(bench.data / "faces" / "wider_face_val_bbx_gt.txt")
    _, ours = bench.redact(folder, "faces")
    finder = CenterFace(backend="onnxrt")
    theirs = {name: deface_mask(finder, folder / name) for name in ours}
    rows = []
    for tool, masks in {"roadsight": ours, "deface": theirs}.items():
        for half, names in halves(sorted(masks)).items():
            hits: dict[bool, list[bool]] = {True: [], False: []}
            for name in names:
                for face in labels[name]:
                    hits[face[3] >= LARGE_FACE].append(cut(masks[name], face).mean() >= COVERED)
            area = np.mean([masks[name].mean() for name in names])
            rows.append([f"{tool}, {half}", share(hits[True]), share(hits[False]), f"{area:.1%}"])
    table(["Faces", f"From {LARGE_FACE} pixels", "Smaller", "Picture masked"], rows)


def shows(plate: str, texts: list[str]) -> bool:
    """Whether a reading has three of the plate's characters in a row."""
    runs = (difflib.SequenceMatcher(None, plate, it).find_longest_match().size for it in texts)
    return any(run >= READABLE_RUN for run in runs)


def plates(bench: Bench) -> None:
    folder = bench.data / "plates"
    out, masks = bench.redact(folder, "faces,plates,text")
    reader = Reader(bench.work)
    covered, before, after = {}, {}, {}
    for name, mask in masks.items():
        _, x, y, width, height, plate = (folder / name).with_suffix(".txt").read_text().split()[:6]
        label = (int(x), int(y), int(width), int(height))
        original, copy = cv2.imread(str(folder / name)), cv2.imread(str(out / name))
        covered[name] = cut(mask, label).mean() >= COVERED
        before[name] = shows(plate, reader.read(cut(original, label), whole=False))
        after[name] = shows(plate, reader.read(copy) + reader.read(cut(copy, label), whole=False))
        if after[name] or not covered[name]:
            print(f"{name}: {cut(mask, label).mean():.0%} covered, readable: {after[name]}")
    rows = []
    for half, names in halves(sorted(masks)).items():
        areas = [masks[name].mean() for name in names]
        counts = [str(sum(read[name] for name in names)) for read in (before, after)]
        hits = share([covered[name] for name in names])
        rows.append([half, hits, f"{np.mean(areas):.1%} ({max(areas):.0%})", *counts])
    table(["Plates", "Covered", "Picture masked (most)", "Readable before", "After"], rows)


def text(bench: Bench) -> None:
    folder = bench.data / "lta-2022-snapshots"
    out, masks = bench.redact(folder, "faces,plates,text")
    reader = Reader(bench.work)

    def readable(file: Path) -> list[str]:
        return [it for it in reader.read(cv2.imread(str(file))) if len(it) >= READABLE_RUN]

    names = sorted(masks)
    after = {name: readable(out / name) for name in names}
    for name in filter(after.get, names):
        print(f"{name}: {after[name]}")
    before = share([bool(readable(folder / name)) for name in names[::8]])
    area = f"{np.mean([mask.mean() for mask in masks.values()]):.1%}"
    table(
        ["Frames with readable text before (every eighth)", "After", "Picture masked"],
        [[before, share([bool(it) for it in after.values()]), area]],
    )


def vehicles(bench: Bench) -> None:
    """What masking costs: labelled vehicles that are mostly hidden, in every twentieth frame."""
    source, folder = bench.data / "lta-2021-boxes", bench.work / "boxes"
    folder.mkdir(exist_ok=True)
    for file in sorted((source / "images").iterdir())[::20]:
        shutil.copy2(file, folder)
    hidden = []
    for name, mask in bench.redact(folder, "faces,plates,text")[1].items():
        for line in (source / "labels" / name).with_suffix(".txt").read_text().splitlines():
            x, y, width, height = np.array(line.split()[1:], float) * np.tile(mask.shape[::-1], 2)
            label = (int(x - width / 2), int(y - height / 2), math.ceil(width), math.ceil(height))
            hidden.append(cut(mask, label).mean() > 0.5)
    table(["Vehicles more than half masked"], [[share(hidden)]])


def speed(bench: Bench) -> None:
    """Both as commands, from launch to the last file, on copies of the pictures of faces."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "in")
        folder.mkdir()
        for file in (bench.data / "faces").rglob("*.jpg"):
            for copy in range(SPEED_COPIES):
                shutil.copy(file, folder / f"{copy}-{file.name}")
        count = len(list(folder.iterdir()))
        commands: dict[str, list[str | Path]] = {
            "roadsight": bench.command(folder, Path(name, "out"), "faces"),
            "deface": [sys.executable, "-m", "deface.deface", "--backend", "onnxrt", folder],
        }
        seconds = {}
        for tool, command in commands.items():
            start = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            seconds[tool] = time.perf_counter() - start
    table(
        [f"Faces in {count} pictures", "Seconds", "Against deface"],
        [[tool, f"{it:.1f}", f"{seconds['deface'] / it:.2f}x"] for tool, it in seconds.items()],
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/redact", description=__doc__)
    parser.add_argument("data", type=Path, help="holds faces, plates and the lta sets")
    parser.add_argument("-p", "--part", action="append", choices=PARTS, help="default: all")
    parser.add_argument("--face-model", type=Path, default=FACE_MODEL, help="default: CenterFace")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the redacted pictures")
    parser.add_argument("--launcher", default=str(Path(__file__).parent.parent / "roadsight"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        bench = Bench(
            options.data, options.keep or Path(work), options.launcher, options.face_model
        )
        bench.work.mkdir(parents=True, exist_ok=True)
        for part in (faces, plates, text, vehicles, speed):
            if part.__name__ in (options.part or PARTS):
                part(bench)


if __name__ == "__main__":
    main()
