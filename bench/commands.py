"""Times every command and both APIs on a small input, and on one ten times as large."""

import argparse
import shutil
import sys
import tempfile
from fnmatch import fnmatch
from pathlib import Path

from command_inputs import Inputs
from command_rows import ROWS, Row
from processes import Cost
from tables import markdown
from work import MODEL

SCALES = (1, 10)
HEADER = ["Row", "Small input", "Seconds", "Ten times the input", "Ratio"]
HEADER += ["Peak memory, MB", "Ten times the input", "Ratio"]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "bench/commands", description=__doc__, epilog=f"Rows: {', '.join(it.name for it in ROWS)}."
    )
    parser.add_argument("data", type=Path, help="the folder that holds lta-2021-boxes")
    parser.add_argument(
        "rows", nargs="*", help="names, or patterns such as 'export*'; default: all"
    )
    parser.add_argument("--model", default=MODEL, help="default: %(default)s")
    for finder in ("--face-model", "--text-model"):
        parser.add_argument(finder, help="for the rows that mask; default: roadsight's")
    options = parser.parse_intermixed_args()
    if not (options.data / "lta-2021-boxes/images").is_dir():
        parser.error(f"{options.data} holds no lta-2021-boxes")
    for pattern in options.rows:
        if not any(fnmatch(row.name, pattern) for row in ROWS):
            parser.error(f'there is no row "{pattern}"; --help lists them')
    return options


def measure(row: Row, inputs: Inputs) -> Cost:
    try:
        cost = row.measure(inputs)
    finally:
        shutil.rmtree(inputs.scratch, ignore_errors=True)
    print(f"{row.name}, x{inputs.scale}: {cost.seconds:.2f} s", file=sys.stderr)
    return cost


def cells(row: Row, costs: list[Cost]) -> list[str]:
    def compared(values: list[float], form: str) -> list[str]:
        small, *large = values
        growth = [format(large[0], form), f"{large[0] / small:.1f}"] if large else ["", ""]
        return [format(small, form), *growth]

    return [
        f"`{row.name}`",
        row.small,
        *compared([it.seconds for it in costs], ".2f"),
        *compared([it.peak_bytes / 1e6 for it in costs], ",.0f"),
    ]


def main() -> None:
    options = parse_options()
    rows = [row for row in ROWS if any(fnmatch(row.name, it) for it in options.rows or ["*"])]
    finders = [f"--face-model={options.face_model}"] if options.face_model else []
    finders += [f"--text-model={options.text_model}"] if options.text_model else []
    lines, failed = [], False
    with tempfile.TemporaryDirectory() as folder:
        both = [
            Inputs(options.data, Path(folder, str(scale)), scale, options.model, finders)
            for scale in SCALES
        ]
        for row in rows:
            try:
                costs = [measure(row, it) for it in (both if row.grows else both[:1])]
                lines.append(cells(row, costs))
            except SystemExit as failure:
                print(failure, file=sys.stderr)
                lines.append([f"`{row.name}`", row.small, "**failed**", *[""] * 5])
                failed = True
    print(markdown(HEADER, lines))
    sys.exit(failed)


if __name__ == "__main__":
    main()
