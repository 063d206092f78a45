"""What LLVM does with the loop and with the functions that are inlined into it.

numba has no options for this, so each pipeline here gives it a code library of our own to compile into.
Other numba code in the process is compiled as usual.
"""

import copy
from typing import Any

import llvmlite.binding as llvm
import numba
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _LoopLibrary(JITCodeLibrary):
    """A trial is many short loops, over categories, dimensions or a few exemplars."""

    def __init__(self, codegen: Any, name: str) -> None:
        codegen = copy.copy(codegen)
        codegen._pass_builder = self._pass_builder
        super().__init__(codegen, name)

    def _pass_builder(self, **given: Any) -> Any:
        """numba's settings without unrolling, which costs a short loop more than it saves."""
        config: Any = numba.config
        tuning = llvm.create_pipeline_tuning_options(speed_level=given.get("opt", config.OPT))
        tuning.loop_vectorization = given.get("loop_vectorize", config.LOOP_VECTORIZE)
        tuning.slp_vectorization = given.get("slp_vectorize", config.SLP_VECTORIZE)
        tuning.loop_unrolling = False
        return llvm.create_pass_builder(self._codegen._tm, tuning)

    def add_ir_module(self, module: Any) -> None:
        """Keep loops as loops: a call of `memset` spills every vector register."""
        for function in module.functions:
            if not function.is_declaration:
                set.add(function.attributes, '"no-builtins"')  # llvmlite's own `add` does not know this one
        super().add_ir_module(module)


class _InlinedLibrary(_LoopLibrary):
    """Code that only ever runs as part of its caller, which vectorises it and makes the machine code."""

    _final_module: Any

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        """Give the execution engine only the variables in which numba stores each function's environment."""
        whole = self._final_module
        variables = (str(variable) for variable in whole.global_variables if "NumbaEnv" in variable.name)
        self._final_module = llvm.parse_assembly("\n".join(variables))
        super()._finalize_final_module()
        self._final_module = whole
        self._finalize_dynamic_globals()


class LoopPipeline(Compiler):
    library = _LoopLibrary

    def define_pipelines(self) -> Any:
        state = self.state
        state.library = self.library(state.targetctx.codegen(), state.func_id.func_qualname)
        state.library.enable_object_caching()
        return super().define_pipelines()


class InlinedPipeline(LoopPipeline):
    library = _InlinedLibrary
