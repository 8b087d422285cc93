"""PySAT for the browser: its own WebAssembly wheel, of the version that is installed here."""

import sys
from importlib.metadata import version
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile

from export.wasm.tools import Files, cached, digest, folder_of, run

_UNUSED = ("pysat/allies/", "pysat/examples/")


def solver_files(python: str, abi: str) -> Files:
    """`python` and `abi` are the versions that Pyodide's lock file states."""
    request = (
        *(f"python-sat=={version('python-sat')}", "--no-deps", "--only-binary", ":all:"),
        *("--python-version", python, "--platform", f"pyemscripten_{abi}_wasm32"),
    )

    def download() -> bytes:
        print("Fetching PySAT for WebAssembly", file=sys.stderr)
        with folder_of({}) as folder:
            run(sys.executable, "-m", "pip", "download", *request, cwd=folder)
            return next(folder.glob("*.whl")).read_bytes()

    with ZipFile(BytesIO(cached("pysat", digest(*request), download))) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist() if _is_used(name)}


def _is_used(name: str) -> bool:
    path = PurePosixPath(name)
    if path.suffix == ".py":
        return name.startswith("pysat/") and not name.startswith(_UNUSED)
    return path.suffix == ".so" or path.stem == "LICENSE"
