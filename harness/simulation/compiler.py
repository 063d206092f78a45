"""Join a model's functions to the loop, and compile the two as one function."""

import hashlib
import os
import threading
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any
from weakref import WeakSet

import numba
import numpy as np
import platformdirs
from numba.extending import register_jitable

from catcanon.harness import contract
from catcanon.harness.contract import Model
from catcanon.harness.errors import ModelError
from catcanon.harness.simulation import intrinsics, loop
from catcanon.harness.simulation.code import code_hash, reachable
from catcanon.harness.simulation.refusals import explain_refusal

# All of fastmath but `nnan` and `ninf`: NaN marks a hidden feature, and infinity no deadline.
OPTIONS: dict[str, Any] = {"fastmath": {"nsz", "arcp", "contract", "afn", "reassoc"}, "error_model": "numpy"}

_COMPILED_IN = ("schedule", "loop", "intrinsics", "optimiser")
_TUNED_NUMBA = (0, 68)  # `optimiser` reaches into numba, so other releases compile with their own settings

_registered: WeakSet[FunctionType] = WeakSet()
_lock = threading.RLock()


def cache_folder() -> str:
    """Bounds-checked code is kept apart: numba's cache would hand out either kind for the other."""
    folder = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("catcanon")
    return os.path.join(folder, "checked") if numba.config.BOUNDSCHECK else folder  # type: ignore[attr-defined]


def cached(function: Callable[..., Any], **options: Any) -> Any:
    """Compile with numba, keeping the machine code in the user's cache if that can be written."""
    with _lock:
        previous, numba.config.CACHE_DIR = numba.config.CACHE_DIR, cache_folder()  # type: ignore[attr-defined]
        try:
            return numba.njit(function, cache=True, nogil=True, **OPTIONS, **options)
        except RuntimeError:
            return numba.njit(function, nogil=True, **OPTIONS, **options)
        finally:
            numba.config.CACHE_DIR = previous  # type: ignore[attr-defined]


def bind(model: Model, name: str, **helpers: Any) -> FunctionType:
    """A copy of the loop that calls this model's functions."""
    bound = FunctionType(loop.run_learners.__code__, {**vars(loop), **model.functions, **helpers}, name)
    bound.__qualname__ = name
    return bound


def plain_loop(model: Model) -> Callable[..., None]:
    def parameters_from(values: np.ndarray, row: int) -> Any:
        pairs = zip(model.free, values[row], strict=True)
        return model.parameters(*(int(value) if free.integer else value for free, value in pairs))

    return bind(model, "run_learners", parameters_from=parameters_from, borrow=lambda owner: owner)


def _pipelines() -> tuple[dict[str, Any], dict[str, Any]]:
    """Options for the loop, and for the functions that are inlined into it."""
    if numba.version_info.short != _TUNED_NUMBA:
        return {}, {}
    from catcanon.harness.simulation.optimiser import InlinedPipeline, LoopPipeline

    return {"pipeline_class": LoopPipeline}, {"pipeline_class": InlinedPipeline}


def compiled_loop(model: Model, signature: tuple[Any, ...]) -> Callable[..., None]:
    """numba's cache does not notice a change in a function that is called, so the name holds a hash."""
    roots = [*model.functions.values(), loop.settle, loop.sample, loop.absent]
    integers = [parameter.integer for parameter in model.free]
    harness = [Path(__file__).with_name(f"{name}.py").read_bytes() for name in _COMPILED_IN]
    checked = numba.config.BOUNDSCHECK, numba.config.OPT  # type: ignore[attr-defined]
    wiring = [(name, reachable(roots).index(reachable([f])[0])) for name, f in model.functions.items()]
    modules = [function.__module__ for function in reachable(roots)]  # cached code imports them by name
    shown = contract.Design._fields, contract.Trial._fields
    facts = [
        code_hash(roots),
        modules,
        shown,
        wiring,
        [p.name for p in model.free],
        integers,
        harness,
        checked,
    ]
    key = hashlib.sha256(repr(facts).encode()).hexdigest()[:24]
    bound = bind(
        model,
        f"run_{key}",
        parameters_from=intrinsics.parameter_reader(model.parameters, integers),
        borrow=intrinsics.borrow,
        release=intrinsics.release,
    )
    for_loop, for_inlined = _pipelines()
    with _lock:
        for function in reachable(roots):
            if function not in _registered:
                register_jitable(forceinline=True, **for_inlined, **OPTIONS)(function)
                _registered.add(function)
        try:
            return cached(bound, no_cfunc_wrapper=True, **for_loop).compile(signature)  # type: ignore[no-any-return]
        except Exception as error:
            raise ModelError(explain_refusal(error, reachable(model.functions.values()))) from None
