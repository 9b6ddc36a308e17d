"""Speed peer: the 5x5 table written with NumPy and pyarrow, as a skilled Python user would.

usage: python numpy_pyarrow.py OUT.parquet

It uses linearity (one table lookup and one XOR per board), so it is a strong baseline, not a straw man.
"""

import sys

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

CELLS, GROUP_BITS = 25, 20
FULL = (1 << CELLS) - 1


def chase(board: int, top: int) -> tuple[int, int]:
    """Return the presses forced by a top row, and the lights left in the bottom row."""
    presses, above, row = 0, 0, top
    for r in range(5):
        presses |= row << 5 * r
        above, row = row, (board >> 5 * r ^ row ^ row << 1 ^ row >> 1 ^ above) & 31
    return presses, row


def linear_map() -> list[int]:
    """Per cell: presses in the low 25 bits, the residue that no top row removes above them."""
    images = []
    for cell in range(CELLS):
        presses, residue = min((chase(1 << cell, top) for top in range(8)), key=lambda t: t[1])
        images.append(presses | residue << CELLS)
    return images


def symmetries() -> list[list[int]]:
    """Where each cell lands under the seven rotations and reflections that move the board."""
    maps = []
    for s in range(1, 8):
        cells = [(4 - r if s & 1 else r, 4 - c if s & 2 else c) for r in range(5) for c in range(5)]
        maps.append([1 << (5 * c + r if s & 4 else 5 * r + c) for r, c in cells])
    return maps


def span(images: list[int]) -> np.ndarray:
    table = np.zeros(1, np.uint32)
    for image in images:
        table = np.concatenate([table, table ^ np.uint32(image)])
    return table


def main(path: str) -> None:
    quiet = [np.uint32(p) for p, left in (chase(0, top) for top in range(32)) if not left]
    images = linear_map()
    low, high = span(images[:GROUP_BITS]), span(images[GROUP_BITS:])
    turns = [(span(m[:GROUP_BITS]), span(m[GROUP_BITS:])) for m in symmetries()]
    writer = None
    for group, offset in enumerate(high):
        board = np.arange(group << GROUP_BITS, group + 1 << GROUP_BITS, dtype=np.int64)
        mapped = low ^ offset
        solvable = mapped <= FULL
        presses = mapped[solvable]
        keys = [np.bitwise_count(presses ^ q).astype(np.uint32) << CELLS | presses ^ q for q in quiet]
        best = np.minimum.reduce(keys)
        least, ties = np.zeros(len(board), np.int32), np.zeros(len(board), np.int32)
        solution = np.zeros(len(board), np.int64)
        least[solvable], solution[solvable] = best >> CELLS, best & FULL
        ties[solvable] = sum((key >> CELLS == best >> CELLS).astype(np.int32) for key in keys)
        ids, canonical = board.astype(np.uint32), np.ones(len(board), bool)
        for turn_low, turn_high in turns:
            canonical &= ids <= turn_low ^ turn_high[group]
        table = pa.table({
            "board": board,
            "lights": np.bitwise_count(board).astype(np.int32),
            "solvable": solvable,
            "solutions": solvable.astype(np.int32) * len(quiet),
            "min_presses": pa.array(least, mask=~solvable),
            "optimal_solutions": ties,
            "solution": pa.array(solution, mask=~solvable),
            "canonical": canonical,
        })
        writer = writer or pq.ParquetWriter(
            path, table.schema, compression="zstd",
            use_dictionary=["lights", "solutions", "min_presses", "optimal_solutions"],
            column_encoding={"board": "DELTA_BINARY_PACKED"},
        )
        writer.write_table(table)
    assert writer is not None
    writer.close()


if __name__ == "__main__":
    main(sys.argv[1])
