#!/usr/bin/env python3
"""Prints the licences and notices of everything that is built into the binary. Each distinct text appears once."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
# Matches the name of a notice file. A crate's whole tree is searched, because fonts and vendored code keep their
# notices in subfolders.
NOTICE = re.compile(r"(^|[-_])(licen[cs]e|unlicense|copying|copyright|notice|ofl|ufl)([-_.]|$)", re.IGNORECASE)

Crate = dict[str, Any]


def cargo(*arguments: str) -> str:
    return subprocess.run(
        ["cargo", *arguments, "--locked"], cwd=ROOT, stdout=subprocess.PIPE, check=True
    ).stdout.decode()


def linked_crates() -> list[Crate]:
    tree = cargo("tree", "--package=haarscope", "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = json.loads(cargo("metadata", "--format-version=1", "--filter-platform=host-tuple"))["packages"]
    return [crate for crate in crates if crate["source"] and (crate["name"], f"v{crate['version']}") in linked]


def notice_files(crate: Crate) -> list[Path]:
    def is_notice(path: Path) -> bool:
        is_named_so = NOTICE.search(path.name) or (path.parent.name == "fonts" and path.suffix == ".txt")
        return bool(is_named_so) and path.is_file() and path.suffix not in (".rs", ".toml")

    return sorted(filter(is_notice, Path(crate["manifest_path"]).parent.rglob("*")))


def crate_notices(crate: Crate) -> Iterator[str]:
    files, licence = notice_files(crate), crate["license"] or ""
    yield from (path.read_text(encoding="utf-8", errors="replace") for path in files)
    if any(path.parent == Path(crate["manifest_path"]).parent for path in files):
        return
    # Some crates are published without the text of their licence, so the standard text is used for them.
    if re.search(r"(^|OR |/ ?|\()Apache-2\.0", licence):
        yield (ROOT / "LICENSE-APACHE").read_text(encoding="utf-8")
    elif re.search(r"\bMIT\b", licence):
        holders = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
        terms = (ROOT / "LICENSE-MIT").read_text(encoding="utf-8")
        yield f"Copyright (c) {holders}\n\n{terms[terms.index('Permission is hereby granted') :]}"
    elif licence != "CC0-1.0":
        sys.exit(f"{crate['name']} comes without the text of its licence, {licence}")


def data_notices() -> Iterator[tuple[str, str]]:
    yield "the sample photos", (ROOT / "assets/README.md").read_text(encoding="utf-8")
    yield "the typeface Inter", (ROOT / "assets/fonts/LICENSE-INTER").read_text(encoding="utf-8")
    yield "the Phosphor icons", (ROOT / "assets/fonts/LICENSE-PHOSPHOR").read_text(encoding="utf-8")
    yield "OpenCV's cascades", (ROOT / "cascades/LICENSE-OPENCV").read_text(encoding="utf-8")
    for path in sorted((ROOT / "cascades/xml").iterdir()):
        header = path.read_text(encoding="utf-8", errors="replace").partition("<opencv_storage")[0]
        yield from ((path.name, comment) for comment in re.findall(r"<!--(.*?)-->", header, re.DOTALL))


def main() -> None:
    crates, users = linked_crates(), defaultdict(list)
    print("haarscope contains the Rust standard library (MIT OR Apache-2.0) and these crates:\n")
    for crate in crates:
        print(f"{crate['name']} {crate['version']}: {crate['license']}")
    for user, text in [*data_notices(), *((crate["name"], text) for crate in crates for text in crate_notices(crate))]:
        users[text.strip("\n")].append(user)
    for text, names in users.items():
        print(f"\n{'=' * 80}\nFor {', '.join(dict.fromkeys(names))}:\n\n{text}")


if __name__ == "__main__":
    main()
