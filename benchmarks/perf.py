"""Print the figures of docs/performance.md. For some sections only: make perf ARGS="catlearn jax"."""

import sys
import tempfile
from pathlib import Path

import against_catlearn
import against_jax
import each_model
import fits
import scaling

SECTIONS = {
    "catlearn": against_catlearn.rows,
    "jax": against_jax.rows,
    "start-up": scaling.start_up,
    "growth": scaling.growth,
    "models": each_model.rows,
    "search": fits.searches,
    "workers": fits.workers,
    "refits": fits.refits,
}

if __name__ == "__main__":
    chosen = sys.argv[1:] or [name for name in SECTIONS if name != "refits"]
    if not set(chosen) <= SECTIONS.keys():
        sys.exit(f"The sections are: {', '.join(SECTIONS)}.")
    print("| Measure | Figure | Target |\n|---|---|---|")
    for name in chosen:
        with tempfile.TemporaryDirectory() as folder:
            for row in SECTIONS[name](Path(folder)):
                print(f"| {' | '.join(row)} |", flush=True)
