"""Steering several models' work at once, so that no worker waits for a stage to end."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

Progress = Callable[[str], None]  # what is happening to one model
Report = Callable[
    [str, str, bool], None
]  # a model's id, what is happening to it, and whether that is the end


def silent(model: str, message: str, finished: bool) -> None:
    pass


def concurrently(function: Callable[[T], R], items: Iterable[T], workers: int) -> list[R]:
    """`function` of each item, in order. The threads only hand out tasks and wait for them."""
    pool = ThreadPoolExecutor(workers + 1)
    try:
        futures = [pool.submit(function, item) for item in items]
        for future in as_completed(futures):
            future.result()
        return [future.result() for future in futures]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
