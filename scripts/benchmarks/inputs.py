"""The games, packs and logs that the benchmark reads."""

import json
import random
import subprocess
from pathlib import Path

from benchmarks.jobs import LIGHTSOUT, lines_of

WRONG_PACKS = Path("wrong")
RECORD_FORMATS = ["csv", "jsonl", "parquet"]


def write_games() -> None:
    """Write games that have far more buttons than lights."""
    pairs = [[first, second] for second in range(9) for first in range(second)][:32]
    crosses = [
        [other for other in range(24) if abs(other // 4 - cell // 4) + abs(other % 4 - cell % 4) <= 1]
        for cell in range(24)
    ]
    shapes = [(0, 0)], [(0, 0), (0, 1), (1, 0)], [(0, 0), (1, 1), (2, 2)], [(0, 0), (0, 2), (2, 0), (2, 2)]
    four_each = [
        [cell + 8 * down + across for down, across in shape if max(cell // 8 + down, cell % 8 + across) < 8]
        for cell in range(64)
        for shape in shapes
    ]
    Path("six-presses.txt").write_text("00100000/00001000/00110000/00001100/00111000/10110100/00000000/10100000")
    near_pairs = [sorted({first, (first + gap) % 24}) for gap in range(11) for first in range(24)][:256]
    for path, size, buttons in [
        ("few-lights.json", "3x3", pairs),
        ("doubled.json", "4x6", 2 * crosses),
        ("256-buttons.json", "8x8", four_each),
        ("few-boards.json", "4x6", near_pairs),
        ("40-buttons.json", "4x3", [sorted({first % 12, (first + first // 12) % 12}) for first in range(40)]),
    ]:
        Path(path).write_text(json.dumps({"size": size, "buttons": [{"toggles": lights} for lights in buttons]}))


def write_inputs() -> None:
    write_games()
    for path, arguments in {
        "million.txt": "generate --presses 10 --count 1000000 --seed 1",
        "2000.txt": "generate --game 2000 --presses any --count 100000 --seed 1",
        "levels.csv": "generate --presses 10 --count 100000 --seed 1 --format csv",
        "levels.jsonl": "generate --presses 10 --count 100000 --seed 1 --format jsonl",
        **{
            f"{side}x{side}.txt": f"generate --size {side} --presses any --count {count} --seed 1"
            for side, count in [(9, 100000), (17, 100000), (30, 200), (62, 10)]
        },
    }.items():
        with open(path, "wb") as file:
            subprocess.run([LIGHTSOUT, *arguments.split()], stdout=file, check=True)
    sizes = [
        lines_of(f"generate --size {5 + n % 5}x{6 + n // 5} --presses 9 --count 1000 --seed 1")[1:] for n in range(20)
    ]
    Path("sorted.txt").write_text("".join(line for lines in sizes for line in lines))
    Path("alternating.txt").write_text("".join(line for lines in zip(*sizes, strict=True) for line in lines))
    boards = [line.strip() for line in lines_of("generate --size 6 --presses any --count 100000 --seed 1")[1:]]
    goals = "".join(f"{board},{goal}\n" for board, goal in zip(boards, reversed(boards), strict=True))
    Path("own-goals.csv").write_text("board,goal\n" + goals)
    records = (json.dumps({"board": board, f"field{n}": n}) + "\n" for n, board in enumerate(boards[:20000]))
    Path("new-names.jsonl").write_text("".join(records))
    lines_of("enumerate --shards 64 -o small")
    lines_of("enumerate --size 4x4 --states 3 -o three.parquet")


def write_wrong_packs() -> None:
    """Write 100,000 levels whose minima, solutions and lights are all those of another board."""
    levels = [json.loads(line) for line in lines_of("generate --presses 8-9 --count 50000 --seed 1 --format jsonl")]
    edited = [{**level, "board": other["board"]} for level, other in zip(levels, reversed(levels), strict=True)]
    cells = [[" ".join(value) if isinstance(value, list) else str(value) for value in row.values()] for row in edited]
    packs = {
        "par.csv": "name,board,par\n"
        + "".join(f"{row['name']},{row['board']},{row['min_presses']}\n" for row in edited),
        "records.csv": "".join(",".join(row) + "\n" for row in [list(edited[0]), *cells]),
        "records.jsonl": "".join(json.dumps(row) + "\n" for row in edited),
        "claims.txt": "".join(f"{row['board']} {row['min_presses']}\n" for row in edited),
    }
    WRONG_PACKS.mkdir()
    for name, text in packs.items():
        (WRONG_PACKS / name).write_text(text)


def write_random_boards() -> None:
    """Write boards that random presses make, so that each is solvable and none is chosen by lightsout."""
    for side, count in [(39, 20), (61, 1), (79, 1), (119, 1), (126, 1)]:
        source, lines = random.Random(side), []
        for _ in range(count):
            rows = [0, *(source.getrandbits(side) for _ in range(side)), 0]
            lit = [rows[i - 1] ^ rows[i + 1] ^ rows[i] ^ rows[i] << 1 ^ rows[i] >> 1 for i in range(1, side + 1)]
            lines.append("/".join(f"{row % 2**side:0{side}b}" for row in lit) + "\n")
        Path(f"random-{side}.txt").write_text("".join(lines))


def write_logs() -> None:
    """Write a million boards, a log of them with a text and a number, our own records of them, and a longer log."""
    lines_of("generate --presses any --count 1000000 --seed 1 -o boards.txt")
    script = """
        CREATE TABLE log AS
        SELECT board, 'player' || hash(board) % 5000 AS player, (hash(board, 1) % 600)::INTEGER AS seconds
        FROM read_csv('boards.txt', header = false, columns = {board: VARCHAR});
    """
    for extension in RECORD_FORMATS:
        lines_of(f"solve -f boards.txt -o records.{extension}")
        script += f"COPY log TO 'log.{extension}';"
    script += "COPY (SELECT log.* FROM log, range(10)) TO 'long-log.csv';"
    subprocess.run(["duckdb", "-bail", "-c", script], check=True)
