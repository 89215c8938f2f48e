"""Writes rows as a Markdown table, and draws the headline's as a chart."""

import math

from .harness import Row

HEADER = """\
| Feature | Interface | Input | ms | Peer or floor | Its ms | Ratio |
| --- | --- | --- | --: | --- | --: | --: |"""
CHART_TICKS = (0.1, 1, 10, 100, 1000)
ROW_HEIGHT = 26


def figure(value: float, digits: int = 3) -> str:
    """Formats a number with at least this many significant digits, and without an exponent."""
    return f"{value:,.{max(0, digits - 1 - math.floor(math.log10(value)))}f}"


def line(row: Row) -> str:
    beside = ["", "", ""]
    if row.peers:
        name, time = min(row.peers.items(), key=lambda peer: peer[1])
        beside = [name, figure(time), figure(row.milliseconds / time, 2)]
    return f"| {' | '.join([row.feature, row.interface, row.input, figure(row.milliseconds), *beside])} |"


def chart(rows: list[Row]) -> str:
    """Draws an SVG with one dot for each time, on a log scale."""

    def x(milliseconds: float) -> float:
        return 170 + 120 * (math.log10(milliseconds) + 1)

    dots = {name: (time, "#888") for row in rows for name, time in row.peers.items()}
    dots |= {row.interface.split()[-1]: (row.milliseconds, "#0b8a5a") for row in rows}
    bottom = 44 + ROW_HEIGHT * len(dots)
    title = "1920×1080 crowd, frontalface_default: ms a frame, log scale"
    shapes = [f'<text x="12" y="22" font-weight="bold">{title}</text>']
    for tick in CHART_TICKS:
        shapes.append(f'<path d="M{x(tick):.0f} 36V{bottom}" stroke="#ddd"/>')
        shapes.append(f'<text x="{x(tick):.0f}" y="{bottom + 16}" text-anchor="middle" fill="#666">{tick:,}</text>')
    for place, (name, (time, colour)) in enumerate(sorted(dots.items(), key=lambda dot: dot[1], reverse=True)):
        y = 54 + ROW_HEIGHT * place
        shapes.append(f'<text x="158" y="{y + 4}" text-anchor="end">{name}</text>')
        shapes.append(f'<circle cx="{x(time):.0f}" cy="{y}" r="6" fill="{colour}"/>')
        shapes.append(f'<text x="{x(time) + 11:.0f}" y="{y + 4}">{figure(time)}</text>')
    font = 'font-family="sans-serif" font-size="13"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{bottom + 28}" {font}>'
    return "\n".join([head, '<rect width="100%" height="100%" fill="white"/>', *shapes, "</svg>\n"])
