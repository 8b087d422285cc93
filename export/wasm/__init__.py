"""Builds the engine for the browser: Pyodide, a trimmed standard library and the package."""

from export.wasm.assemble import OUTPUT, build

__all__ = ["OUTPUT", "build"]
