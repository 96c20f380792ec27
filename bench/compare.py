"""Times roadsight beside its peers on the same frames, questions and threads, and prints Markdown."""

import argparse
import os
import re
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from statistics import mean

import with_llama_cpp
from arithmetic import Arithmetic
from processes import KEEP_FREED_MEMORY, Finished, run
from tables import Row, peak_table, speed_table
from with_roadsight import Roadsight
from work import Frame, Result, Work
from workloads import CONTENDERS, WORKLOADS

BENCH = Path(__file__).parent
AVX2_ONLY = {
    "ATEN_CPU_CAPABILITY": "avx2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
    "FBGEMM_ENABLE_INSTRUCTIONS": "AVX2",
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("bench/run", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds lta-2021-boxes")
    parser.add_argument(
        "-w", "--workload", action="append", choices=WORKLOADS, help="only this one; repeatable"
    )
    parser.add_argument(
        "-c", "--contender", action="append", choices=CONTENDERS, help="only this one; repeatable"
    )
    parser.add_argument(
        "--frames", type=int, default=12, help="the slow peers take fewer; default: 12"
    )
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--precision", default="auto", help="roadsight's; default: auto")
    parser.add_argument(
        "--avx2", action="store_true", help="use no instructions beyond AVX2; leaves out llama.cpp"
    )
    options = parser.parse_args()
    options.pictures = sorted((options.data / "lta-2021-boxes/images").absolute().glob("*.jpg"))
    if not 0 < options.frames < len(options.pictures):
        parser.error(
            f"{options.data}/lta-2021-boxes/images must hold more frames than --frames, which is at least 1"
        )
    return options


def python(script: str, *arguments: object) -> Finished:
    return run(
        sys.executable,
        BENCH / script,
        *arguments,
        environment=KEEP_FREED_MEMORY | {"HF_HUB_OFFLINE": "1"},
    )


def measure(contender: str, workload: str, work: Work, roadsight: Roadsight) -> Result:
    if contender == "roadsight":
        return roadsight.train(work) if workload == "train" else roadsight.answer(work)
    if contender == "llama.cpp":
        return with_llama_cpp.answer(work)
    file = roadsight.scratch / "work.json"
    work.write(file)
    finished = python(
        "with_peft.py" if workload == "train" else "with_transformers.py", contender, file
    )
    (report,), count = finished.lines, len(work.frames)
    seconds = report["seconds"] / count if work.warm_up else finished.seconds
    return Result(
        seconds, finished.peak_bytes, report["tokens"] / count if "tokens" in report else None
    )


def compare(name: str, options: argparse.Namespace, bf16: bool, roadsight: Roadsight) -> list[Row]:
    workload = WORKLOADS[name]
    contenders = [contender for contender in workload.strides if contender in options.contender]
    if not contenders:
        return []
    first, *others = options.pictures[:: len(options.pictures) // (options.frames + 1)][
        : options.frames + 1
    ]
    if name == "train":
        warm_up, frames = roadsight.lessons(first, others)
    else:
        warm_up, *frames = (Frame(str(picture), workload.questions) for picture in (first, *others))
    whole = Work(frames, warm_up, workload.max_tokens, options.threads, bf16)

    rows = []
    for contender in contenders:
        if name == "start":  # The first launch may have to read the disk.
            work = replace(whole, frames=frames[:1], warm_up=None)
            result = min(
                (measure(contender, name, work, roadsight) for _ in range(2)),
                key=lambda it: it.seconds,
            )
        else:
            work = replace(whole, frames=frames[:: workload.strides[contender]])
            result = measure(contender, name, work, roadsight)
        print(f"{name}, {contender}: {result.seconds:.2f} s", file=sys.stderr)
        rows.append(Row(name, contender, work.frames, result))
    return rows


def operations(row: Row, arithmetic: Arithmetic) -> float:
    if row.result.tokens is None:
        return mean(map(arithmetic.training, row.frames))
    return arithmetic.answering(row.frames[0], row.result.tokens)


def main() -> None:
    options = parse_options()
    options.contender = set(options.contender or CONTENDERS) - (
        {"llama.cpp"} if options.avx2 else set()
    )
    for variable in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):
        os.environ.pop(variable, None)
    os.environ |= AVX2_ONLY if options.avx2 else {}
    cpu = dict(re.findall(r"(.+?)\s*: (.*)", Path("/proc/cpuinfo").read_text()))
    beyond_avx2 = ("avx512f", "avx512_bf16", "avx512_vnni", "avx_vnni", "amx_bf16")
    flags = [flag for flag in beyond_avx2 if flag in cpu["flags"].split() and not options.avx2]
    bf16 = "avx512_bf16" in flags

    with tempfile.TemporaryDirectory() as scratch:
        roadsight = Roadsight(options.precision, Path(scratch))
        roadsight.warm_up(options.pictures[0])
        names = dict.fromkeys(options.workload or WORKLOADS)
        rows = [row for name in names for row in compare(name, options, bf16, roadsight)]

    instructions = (
        "held to AVX2, which llama.cpp's build cannot be"
        if options.avx2
        else ", ".join(flags) or "AVX2"
    )
    print(f"{cpu['model name']} ({instructions}), {options.threads} threads.", end=" ")
    print(
        f"roadsight has `--precision {options.precision}`; the Python peers use {'bf16' if bf16 else 'fp32'}.\n"
    )
    print(speed_table(rows))
    if ours := [row for row in rows if row.contender == "roadsight" and row.workload != "start"]:
        (peaks,) = python(
            "peak.py", options.threads, "fp32", *(["bf16"] if bf16 else []), "int8"
        ).lines
        counts = [(row, operations(row, Arithmetic())) for row in ours]
        limits = {
            f"{precision} peak ({peak:,.0f})": [count / peak / 1e9 for _, count in counts]
            for precision, peak in peaks.items()
        }
        if options.precision == "auto" and "amx_bf16" not in flags:
            mixed = Arithmetic(int8_cost=peaks["fp32"] / peaks["int8"])
            limits["peak of their mix"] = [
                operations(row, mixed) / peaks["fp32"] / 1e9 for row in ours
            ]
        print("\n" + peak_table(counts, limits))


if __name__ == "__main__":
    main()
