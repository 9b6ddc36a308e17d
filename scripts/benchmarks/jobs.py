"""Building the programs, timing them as whole processes, and printing tables of the times."""

import math
import multiprocessing
import os
import re
import shutil
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIGHTSOUT, EARLIER, PLAIN_SEARCH, ROW_CHASER = "./lightsout", "./earlier", "./plain-search", "./row-chaser"
SLOWEST_EARLIER = 30  # seconds, after which the commit of --against is stopped and gets no figure


@dataclass
class Job:
    name: str
    command: list[str]
    output: str = ""
    seconds: list[float] = field(default_factory=list)
    peak_mb: float = 0
    size_mb: float = 0
    earlier: "Job | None" = None  # the same job for the commit of --against
    prepare: Callable[[], object] | None = None  # before each run, and not timed
    exit_code: int = 0
    last_line: str = ""  # a pattern for that of stdout, if the exit code does not show that the work was done

    def run(self) -> None:
        if self.prepare:
            self.prepare()
        output = Path(self.output or "stdout")
        if output.is_dir():
            shutil.rmtree(output)
        output.unlink(missing_ok=True)
        os.sync()  # so that no job waits on another's unwritten data
        with open("stdout", "wb") as stdout:
            start = time.perf_counter()
            process = subprocess.Popen(self.command, stdout=stdout, stderr=subprocess.DEVNULL)
            limit = threading.Timer(SLOWEST_EARLIER, process.kill)
            if EARLIER in self.command:
                limit.start()
            _, status, usage = os.wait4(process.pid, 0)
            self.seconds.append(time.perf_counter() - start)
            limit.cancel()
        has_failed = os.waitstatus_to_exitcode(status) != self.exit_code
        if self.last_line and not has_failed:
            has_failed = not re.fullmatch(self.last_line, Path("stdout").read_text().splitlines()[-1])
        if has_failed and EARLIER in self.command:  # An earlier commit may lack the feature, or be too slow.
            self.seconds[-1] = math.nan
            return
        if has_failed:
            sys.exit(f"bench: {' '.join(self.command)} failed")
        self.peak_mb = max(self.peak_mb, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)
        self.size_mb = sum(file.stat().st_size for file in (output.iterdir() if output.is_dir() else [output])) / 1e6

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    def figures(self) -> list[str]:
        return [self.name, spread(self.seconds), f"{self.peak_mb:.0f}"]

    def speed_over(self, other: "Job") -> str:
        """Compare the two round by round, since the machine's own speed drifts."""
        return spread([theirs / own for own, theirs in zip(self.seconds, other.seconds, strict=True)])


def spread(values: list[float]) -> str:
    median = statistics.median(values)
    if math.isnan(median):
        return "-"
    places = 2 if median < 10 else 1
    return f"{median:.{places}f} ({min(values):.{places}f}–{max(values):.{places}f})"


def ours(arguments: str, name: str = "", output: str = "", prefix: str = "") -> Job:
    def job(program: str, output: str) -> Job:
        destination = ["-q", "-o", output] if output else []
        return Job(name or f"`{arguments}`", [*prefix.split(), program, *arguments.split(), *destination], output)

    now = job(LIGHTSOUT, output)
    if Path(EARLIER).exists():
        now.earlier = job(EARLIER, output and f"earlier-{output}")
    return now


def alternate(jobs: list[Job], rounds: int) -> None:
    for done in range(rounds):
        print(f"round {done + 1}/{rounds} of {len(jobs)} jobs", file=sys.stderr)
        for job in jobs:
            job.run()
            if job.earlier:
                job.earlier.run()


def table(title: str, header: list[str], rows: list[list[str]]) -> None:
    print(f"### {title}\n")
    for row in [header, ["---"] + ["--:"] * (len(header) - 1), *rows]:
        print("| " + " | ".join(row) + " |")
    print(flush=True)


def table_of_jobs(title: str, jobs: list[Job], header: list[str], more: Callable[[Job], list[str]]) -> None:
    """Print each job's time and memory, more figures, and with --against its speed beside that commit's."""
    header = [*header[:1], "Seconds", "Peak MB", *header[1:]]
    rows = [[*job.figures(), *more(job)] for job in jobs]
    if Path(EARLIER).exists():
        header.append("Speed ÷ the other commit")
        for row, job in zip(rows, jobs, strict=True):
            row.append(job.speed_over(job.earlier) if job.earlier else "-")
    table(title, header, rows)


def build(against: str | None) -> None:
    def go_build(tree: Path, target: str, program: str) -> None:
        subprocess.run(["go", "-C", str(tree), "build", "-o", str(Path(program).absolute()), target], check=True)

    go_build(ROOT, ".", LIGHTSOUT)
    go_build(ROOT, "./scripts/peers/litonly", PLAIN_SEARCH)
    go_build(ROOT, "./scripts/peers/rows", ROW_CHASER)
    if against:
        archive = subprocess.run(["git", "-C", str(ROOT), "archive", against], stdout=subprocess.PIPE, check=False)
        if archive.returncode != 0:
            sys.exit(f"bench: {against} is not a commit")
        Path("source").mkdir()
        subprocess.run(["tar", "-x", "-C", "source"], input=archive.stdout, check=True)
        go_build(Path("source"), ".", EARLIER)


def lines_of(arguments: str) -> list[str]:
    command = [LIGHTSOUT, *arguments.split()]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines(keepends=True)


def apart(work: Callable[[], None]) -> None:
    """Do hungry work in another process, because a job's peak memory starts from the peak of this one."""
    with multiprocessing.Pool(1) as pool:
        pool.apply(work)
