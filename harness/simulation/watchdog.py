"""Ends a worker process whose model has hung. Compiled code cannot be interrupted any other way."""

import os
import threading
import time

import numpy as np

HUNG = 86  # the worker's exit status
PATIENCE = int(os.environ.get("CATCANON_TRIAL_SECONDS", "20"))

_pulses: dict[int, np.ndarray] = {}  # by thread
_watching = threading.Lock()


def new_pulse() -> np.ndarray:
    """[trials begun, whether a model is running], for one thread's loop to write to."""
    pulse = _pulses[threading.get_ident()] = np.zeros(2, np.int64)
    return pulse


def watch() -> None:
    if _watching.acquire(blocking=False):
        threading.Thread(target=_watch, daemon=True).start()


def _watch() -> None:
    stalled: dict[int, tuple[int, int]] = {}
    parent = os.getppid()
    while True:
        time.sleep(1)
        if os.getppid() != parent and os.environ.get("CATCANON_LOCAL_WORKER"):
            os._exit(1)  # the run was killed
        for i, (trials, running) in _pulses.copy().items():
            seen, seconds = stalled.get(i, (-1, 0))
            stalled[i] = (trials, seconds + 1 if running and trials == seen else 0)
            if stalled[i][1] >= PATIENCE:
                os._exit(HUNG)
