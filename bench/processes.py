"""Runs a contender's process, and measures it from outside."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from typing import IO, Any

# Without these, glibc returns every large tensor to the kernel. roadsight sets the same itself.
KEEP_FREED_MEMORY = {
    "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(2**31 - 1),
    "MALLOC_TOP_PAD_": str(64 << 20),
}


@dataclass(frozen=True)
class Finished:
    lines: list[Any]  # its output, a JSON value a line
    seconds: float  # from launch to the last line
    peak_bytes: int


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_bytes: int


def cost_of(*command: object) -> Cost:
    """From launch to exit."""
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        peak = wait(process)
        seconds = time.perf_counter() - start
        check(process, words, output)
    return Cost(seconds, peak)


def run(*command: object, environment: dict[str, str] | None = None) -> Finished:
    words = [str(word) for word in command]
    with tempfile.TemporaryFile("w+") as errors:
        start = end = time.perf_counter()
        process = subprocess.Popen(
            words, stdout=subprocess.PIPE, stderr=errors, env=os.environ | (environment or {})
        )
        assert process.stdout
        lines = []
        for line in process.stdout:
            end = time.perf_counter()
            lines.append(line)
        peak = wait(process)
        check(process, words, errors)
    return Finished([json.loads(line) for line in lines], end - start, peak)


def check(process: subprocess.Popen[bytes], words: list[str], errors: IO[str]) -> None:
    if process.returncode:
        errors.seek(0)
        raise SystemExit(f"{' '.join(words)} failed:\n{errors.read()[-4000:]}")


def wait(process: subprocess.Popen[bytes]) -> int:
    """Its peak resident bytes. Linux counts in this process's own peak, so the driver must not import torch."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_maxrss * 1024
