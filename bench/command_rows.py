"""The rows of bench/commands."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import command_servers
from command_inputs import FRAMES, READING, ROOT, Inputs, roadsight
from command_servers import ASKED, MAX_TOKENS
from processes import Cost, cost_of

SET = f"{FRAMES} frames"
ONE_PICTURE = f"1 picture, {len(ASKED)} questions"
# With these, the commands that work to a budget show what they spend apart from their models.
TINY_MODEL = f"--model={ROOT}/fixtures/tiny-smolvlm"
TINY_BUDGET = [f"--backbone={ROOT}/fixtures/tiny-resnet", "--minutes=0.1"]
TINY_RUN = [TINY_MODEL, *TINY_BUDGET, "--max-pixels=1024", "--max-tokens=2"]


@dataclass(frozen=True)
class Row:
    name: str
    small: str  # the small input, in words
    measure: Callable[[Inputs], Cost]
    grows: bool = True


def command(
    name: str, small: str, arguments: Callable[[Inputs], list[object]], grows: bool = True
) -> Row:
    """The name is the command, up to any comma."""
    words = name.split(",")[0].split()
    return Row(name, small, lambda inputs: roadsight(*words, *arguments(inputs)), grows)


def export(form: str) -> Row:
    return command(f"export {form}", SET, lambda it: [it.out, it.copy(it.generated)])


def ask(inputs: Inputs) -> list[object]:
    questions = [f"--question={question}" for question in ASKED]
    options = ["--model", inputs.model, f"--max-tokens={MAX_TOKENS}", "-w", inputs.out]
    return [*inputs.pictures(1), *questions, *options]


def label_with_detr(inputs: Inputs) -> list[object]:
    roadsight("import", inputs.unlabelled(1), "--redact=none", "-w", inputs.out)
    return ["-w", inputs.out]


def score_judged(inputs: Inputs) -> Cost:
    answers = inputs.answers(judged=True)
    with command_servers.judge() as judge:
        return roadsight("score", "mits", answers, "--judge", judge, "--out", inputs.out)


def audit(inputs: Inputs) -> list[object]:
    score_judged(inputs)
    return [next(inputs.out.glob("*.html")), "--auditors=a,b,c"]


def library(inputs: Inputs, *arguments: object) -> Cost:
    """In a JVM without flags, as a user's program would be."""
    tools, classpath = Path(os.environ["JAVA_HOME"], "bin"), os.environ["ROADSIGHT_CLASSPATH"]
    classes = inputs.scratch / "classes"
    cost_of(tools / "javac", "-cp", classpath, "-d", classes, ROOT / "bench/Library.java")
    return cost_of(tools / "java", "-cp", f"{classes}:{classpath}", "Library", *arguments)


ROWS = [
    command("--help", "", lambda _: [], grows=False),
    command("--version", "", lambda _: [], grows=False),
    command("completion", "", lambda _: [], grows=False),
    command("users", "", lambda it: [it.copy(it.imported)], grows=False),
    command("import --redact none", SET, lambda it: [it.footage, *READING[:2], "-w", it.out]),
    command("import, again", SET, lambda it: [it.footage, *READING, it.copy(it.imported)]),
    command("import --dry-run", SET, lambda it: [it.footage, *READING, "-w", it.out]),
    command("import --remove", SET, lambda it: [it.footage, it.copy(it.imported)]),
    command("import, a benchmark", SET, lambda it: [it.published, "--redact=none", "-w", it.out]),
    command("generate", SET, lambda it: [it.copy(it.imported)]),
    command("status", SET, lambda it: [it.copy(it.generated)]),
    *map(export, ["yolo", "coco", "mits", "parquet", "llava"]),
    command("score mits", "1,000 answers", lambda it: [it.answers(judged=False), "--out", it.out]),
    Row("score mits --judge", "500 answers", score_judged),
    command("audit", "500 verdicts", audit),
    Row("serve, the console", SET, command_servers.console),
    command(
        "import, masking", "2 frames", lambda it: [it.unlabelled(2), *it.finders, "-w", it.out]
    ),
    command("redact", "2 frames", lambda it: [it.unlabelled(2), it.out, *it.finders]),
    command("label, proposing", "1 frame", label_with_detr),
    command("ask", ONE_PICTURE, ask),
    Row("serve, the HTTP API", ONE_PICTURE, command_servers.api),
    command(
        "train",
        "1 frame",
        lambda it: ["--model", it.model, "--frames", it.scale, "--epochs=1", it.copy(it.generated)],
    ),
    command("eval", "1 frame", lambda it: [it.model, "--frames", it.scale, it.copy(it.generated)]),
    command("export peft", "", lambda it: [it.out, it.copy(it.trained)], grows=False),
    command("export merged", "", lambda it: [it.out, it.copy(it.trained)], grows=False),
    command("label, tiny", SET, lambda it: [*TINY_BUDGET, it.copy(it.imported)]),
    command("run, tiny", SET, lambda it: [it.footage, *READING, *TINY_RUN, "-w", it.out]),
    command("demo, tiny", "", lambda it: [*TINY_RUN, "-w", it.out], grows=False),
    command(
        "backtest, tiny",
        SET,
        lambda it: [it.footage, *READING, "--tag=.=no-accident", TINY_MODEL, it.copy(it.imported)],
    ),
    Row("Java: import, generate", SET, lambda it: library(it, "generate", it.out, it.footage)),
    Row(
        "Java: ask",
        "1 picture, 1 question",
        lambda it: library(it, "ask", it.out, it.model, *it.pictures(1)),
    ),
]
