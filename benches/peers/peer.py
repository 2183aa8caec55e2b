"""The part of the product's command line that benches/crossword.mjs uses, for driving a peer."""

from __future__ import annotations

import argparse
from pathlib import Path


def read_job() -> tuple[argparse.Namespace, list[str]]:
    """Return the options and the words that are short enough for the grid."""
    parser = argparse.ArgumentParser()
    parser.add_argument("verb", choices=["crossword"])
    parser.add_argument("words", type=Path)
    for name in ("size", "penalty", "seed", "threads"):
        parser.add_argument(f"--{name}", type=int, required=True)
    parser.add_argument("--seconds", type=float, required=True)
    parser.add_argument("--format", choices=["json"])
    job = parser.parse_args()
    return job, [
        word for word in job.words.read_text(encoding="utf-8").split() if len(word) <= job.size
    ]
