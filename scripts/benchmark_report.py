#!/usr/bin/env python3
"""Prints the results of benchmark.py as Markdown tables, and can draw the 1080p crowd as a chart."""

import argparse
import json
import math
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Row = dict[str, Any]


def runner(row: Row) -> str:
    """Returns the label of what a row timed, such as `OpenCV cpu ×16`."""
    name = ("OpenCV " if row["program"] == "opencv" else "") + str(row["backend"])
    return name + (f" ×{row['threads']}" if row.get("threads") else "") + (f" {row['tune']}" if row.get("tune") else "")


def figure(value: float | None) -> str:
    """Formats a number with at least three significant digits, and without an exponent."""
    return "" if not value else f"{value:,.{max(0, 2 - math.floor(math.log10(value)))}f}"


def table(header: list[str], lines: Iterable[list[str]], text_columns: int) -> str:
    rule = ["---" if column < text_columns else "--:" for column in range(len(header))]
    return "".join(f"| {' | '.join(line)} |\n" for line in [header, rule, *lines])


def medians(rows: list[Row]) -> str:
    runners = list(dict.fromkeys(map(runner, rows)))
    cases: dict[tuple[str, ...], dict[str, str]] = {}
    for row in rows:
        cell = figure(row["median_ms"]) + ("" if row["exact"] else "†")
        cases.setdefault((row["scene"], row["size"], row["cascade"]), {})[runner(row)] = cell
    lines = ([*case, *(cells.get(name, "") for name in runners)] for case, cells in cases.items())
    return table(["Scene", "Size", "Cascade", *runners], lines, 3)


def details(rows: list[Row]) -> str:
    columns = {
        "p99, ms": "p99_ms",
        "Frames/s": "frames_per_second",
        "Pipelined": "pipelined_frames_per_second",
        "First result, ms": "first_result_ms",
        "Peak MB": "peak_memory_mb",
    }

    def line(row: Row) -> list[str]:
        passes = ", ".join(f"{name} {figure(time)}" for name, time in row.get("passes_ms", {}).items())
        return [runner(row), passes, *(figure(row.get(key)) for key in columns.values())]

    return table(["", "Passes, ms", *columns], map(line, rows), 2)


def chart(rows: list[Row]) -> str:
    """Draws an SVG with one dot for each row's median time, on a log scale from 0.1 ms to 10 s."""

    def x(milliseconds: float) -> float:
        return 150 + 100 * (math.log10(milliseconds) + 1)

    bottom = 44 + 26 * len(rows)
    shapes = [
        '<text x="12" y="22" font-weight="bold">1920×1080 crowd, frontalface_default: ms a frame, log scale</text>'
    ]
    for tick in (0.1, 1, 10, 100, 1000, 10000):
        shapes.append(f'<path d="M{x(tick):.0f} 36V{bottom}" stroke="#ddd"/>')
        shapes.append(f'<text x="{x(tick):.0f}" y="{bottom + 16}" text-anchor="middle" fill="#666">{tick:,}</text>')
    for place, row in enumerate(sorted(rows, key=lambda row: -row["median_ms"])):
        y, at, colour = 54 + 26 * place, x(row["median_ms"]), "#888" if row["program"] == "opencv" else "#0b8a5a"
        shapes.append(f'<text x="138" y="{y + 4}" text-anchor="end">{runner(row)}</text>')
        shapes.append(f'<circle cx="{at:.0f}" cy="{y}" r="6" fill="{colour}"/>')
        shapes.append(f'<text x="{at + 11:.0f}" y="{y + 4}">{figure(row["median_ms"])}</text>')
    font = 'font-family="sans-serif" font-size="13"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{bottom + 28}" {font}>'
    return "\n".join([head, '<rect width="100%" height="100%" fill="white"/>', *shapes, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, nargs="+")
    parser.add_argument("--chart", type=Path, metavar="SVG")
    args = parser.parse_args()
    rows = [json.loads(line) for path in args.results for line in path.read_text().splitlines()]
    scans = [row for row in rows if "scene" in row]
    headline = [
        row for row in scans if (row["size"], row["scene"], row["cascade"]) == ("1080p", "crowd", "frontalface_default")
    ]
    print(medians(scans), details(headline), sep="\n")
    for row in rows:
        if "scene" not in row:
            print(f"Start to exit, {row['program']}: {figure(row['median_ms'])} ms")
    if args.chart:
        args.chart.write_text(chart(headline), encoding="utf-8")


if __name__ == "__main__":
    main()
