"""From the engine to published files: the WebAssembly build, the experiments and their pages."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
