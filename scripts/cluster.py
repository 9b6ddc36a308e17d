#!/usr/bin/env python3
"""Write and verify every shard of a table on a Dask cluster.

    scripts/cluster.py --size 6x6 --shards 4096 -o shards
    scripts/cluster.py --size 6x6 --shards 4096 -o /shared/shards --scheduler tcp://HOST:8786

Any other flag, such as --wrap, is passed on to lightsout enumerate.
Every worker needs lightsout and the same output folder and game file. A rerun writes only what is missing.
"""

import argparse
import logging
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import CancelledError
from pathlib import Path

from distributed import Client, KilledWorker, as_completed

RETRIES = 3
MOST_SHARDS = 2**20
GAME_TEXT = re.compile(r"(classic|mini|merlin|cube|\d+([x×]\d+)?)( [^.]*)?", re.IGNORECASE)


def write_shard(shard: int, shards: int, lightsout: str, folder: Path, game: list[str]) -> None:
    def run(*args: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([lightsout, *args, "-q", "--workers", "1"], capture_output=True, text=True, check=False)

    path = folder / f"boards-{shard:0{len(str(shards))}}-of-{shards}.parquet"
    result = run("enumerate", *game, "--shard", f"{shard}/{shards}", "-o", str(folder))
    if result.returncode == 0:
        result = run("verify", str(path))
        if result.returncode == 1:
            path.unlink()  # or the retry would take it for done
    if result.returncode != 0:
        raise RuntimeError(f"shard {shard}: {result.stderr.strip() or f'exit {result.returncode}'}")


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("--game", help="as for lightsout enumerate")
    parser.add_argument("--shards", type=positive, required=True, metavar="N", help="a power of two")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FOLDER")
    parser.add_argument("--lightsout", default="lightsout", metavar="PATH", help="the program, as workers find it")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--scheduler", metavar="ADDRESS", help="use this cluster instead of starting a local one")
    where.add_argument("--processes", type=positive, metavar="N", help="local workers (default: one per core)")
    args, game_flags = parser.parse_known_args()
    args.game_flags = game_flags
    if args.shards.bit_count() != 1 or args.shards > MOST_SHARDS:
        parser.error(f"--shards must be a power of two up to {MOST_SHARDS}, not {args.shards}")
    if not args.scheduler and not shutil.which(args.lightsout):
        parser.error(f"cannot find {args.lightsout}; install it, or name it with --lightsout")
    return args


def is_game_file(game: str) -> bool:
    """Follow lightsout, which takes a game's name or text before a file of that name."""
    return Path(game).is_file() and not GAME_TEXT.fullmatch(game)


def main() -> int:
    args = parse_arguments()
    if args.game and is_game_file(args.game):
        args.game = Path(args.game).absolute()
    game = [*args.game_flags, f"--game={args.game}"] if args.game else args.game_flags
    task = {"shards": args.shards, "lightsout": args.lightsout, "folder": args.output.absolute(), "game": game}
    local = {
        "n_workers": args.processes,
        "threads_per_worker": 1,
        "dashboard_address": None,
        "silence_logs": logging.CRITICAL,
    }
    logging.disable(logging.CRITICAL)  # Dask logs tracebacks of what is reported below in a line
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that local workers are shut down
    try:
        with Client(args.scheduler) if args.scheduler else Client(**local) as client:
            futures = client.map(write_shard, range(1, args.shards + 1), retries=RETRIES, pure=False, **task)
            for done, future in enumerate(as_completed(futures), 1):
                future.result()
                redraw = sys.stderr.isatty() and done < args.shards
                print(f"{done}/{args.shards} shards verified", end="\r" if redraw else "\n", file=sys.stderr)
    except (RuntimeError, OSError, KilledWorker) as error:
        print(f"cluster.py: {error}", file=sys.stderr)
        return 2
    except CancelledError:
        print("cluster.py: the scheduler was lost; a rerun writes what is missing", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    print(f"{args.output}: all {args.shards} shards are written and verified")
    return 0


if __name__ == "__main__":
    sys.exit(main())
