"""Compiles each module that has a .pxd beside it: Cython to C, then Zig to WebAssembly."""

import os
import re
import shutil
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path, PurePosixPath

from export.wasm.tools import Files, cached, digest, folder_of, run

_ZIG = (sys.executable, "-m", "ziglang")
_COMPILE = (
    *("cc", "-target", "wasm32-wasi", "-mcpu=generic+simd128", "-O3", "-g0", "-fPIC"),
    *("-fwrapv", "-DNDEBUG", "-DPy_LIMITED_API=0x030B0000"),
)
_LINK = (
    *("wasm-ld", "-shared", "--experimental-pic", "--strip-debug"),
    "--unresolved-symbols=import-dynamic",
)

# Under the limited API the host's Python headers serve, once told the sizes of a 32-bit machine.
_PYCONFIG = "".join(
    [f"#define SIZEOF_{kind} 4\n" for kind in ("VOID_P", "SIZE_T", "LONG", "INT", "WCHAR_T")]
    + ["#define SIZEOF_LONG_LONG 8\n#define HAVE_SSIZE_T 1\n"]
    + [
        f"#define HAVE_{header}_H 1\n"
        for header in ("SYS_TYPES", "UNISTD", "WCHAR", "STDDEF", "ERRNO", "PTHREAD")
    ]
)


def toolchain() -> str:
    return digest(version("cython"), version("ziglang"), sys.version, Path(__file__).read_bytes())


def extensions(sources: Files) -> Files:
    """The compiled modules, under the names that Python imports."""
    stems = [path.removesuffix(".pxd") for path in sources if path.endswith(".pxd")]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        compiled = pool.map(lambda stem: _extension(stem, sources), stems)
        return {f"{stem}.abi3.so": code for stem, code in zip(stems, compiled, strict=True)}


def _extension(stem: str, sources: Files) -> bytes:
    inputs = {path: sources[path] for path in (f"{stem}.py", *_declarations(stem, sources))}
    packages = {path: b"" for path in sources if path.endswith("/__init__.py")}
    key = digest(toolchain(), inputs)
    return cached(stem.replace("/", "."), key, lambda: _compile(stem, packages | inputs))


def _declarations(stem: str, sources: Files) -> list[str]:
    """The module's .pxd and those it may cimport, directly or not."""
    found = [f"{stem}.pxd"]
    for path in found:
        lines = re.findall(r"^.*\bcimport\b(?:\s*\([^)]*)?.*", sources[path].decode(), re.MULTILINE)
        words = set(re.findall(r"\w+", " ".join(lines))) | set(PurePosixPath(path).parent.parts)
        found.extend(
            other
            for other in sources
            if other.endswith(".pxd") and other not in found
            if words.issuperset(other.removesuffix(".pxd").split("/"))
        )
    return found


def _compile(stem: str, sources: Files) -> bytes:
    print(f"Compiling {stem}.py for WebAssembly", file=sys.stderr)
    entry_point = f"--export=PyInit_{PurePosixPath(stem).name}"
    with folder_of(sources) as folder:
        shutil.copytree(sysconfig.get_path("include"), folder / "include")
        (folder / "include" / "pyconfig.h").write_text(_PYCONFIG)
        run(sys.executable, "-m", "cython", "-I.", f"{stem}.py", "-o", "module.c", cwd=folder)
        run(*_ZIG, *_COMPILE, "-Iinclude", "-c", "module.c", "-o", "module.o", cwd=folder)
        run(*_ZIG, *_LINK, entry_point, "module.o", "-o", "module.so", cwd=folder)
        return (folder / "module.so").read_bytes()
