"""Compiles each module that has a .pxd beside it: Cython to C, then Zig to WebAssembly."""

import json
import os
import re
import shutil
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import PurePosixPath

from export.wasm.tools import Files, cached, digest, folder_of, run

_ZIG = (sys.executable, "-m", "ziglang")
_COMPILE = (
    *("cc", "-target", "wasm32-wasi", "-mcpu=generic+simd128", "-O3", "-g0", "-fPIC"),
    *("-mllvm", "-inline-threshold=900"),  # a call costs more in a browser than on the host
    *("-fwrapv", "-DNDEBUG", "-DPy_LIMITED_API=0x030B0000"),
)
_LINK = (
    *("wasm-ld", "-shared", "--experimental-pic", "--strip-debug"),
    "--unresolved-symbols=import-dynamic",
    "--allow-multiple-definition",  # Cython leaves one helper of its own public in every module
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
    return digest(version("cython"), version("ziglang"), sys.version, *_COMPILE, _PYCONFIG)


def extensions(sources: Files) -> Files:
    """One library for each package, in place of the modules compiled into it.

    Hot modules call one another at every node, and a call costs far less within one library.
    `bridge` finds them through linked.json.
    """
    stems = sorted(path.removesuffix(".pxd") for path in sources if path.endswith(".pxd"))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = dict(
            zip(stems, pool.map(lambda stem: _object(stem, sources), stems), strict=True)
        )
    homes = {stem: f"{PurePosixPath(stem).parent}/compiled.abi3.so" for stem in stems}
    files = {
        library: _link({stem: objects[stem] for stem in stems if homes[stem] == library})
        for library in set(homes.values())
    }
    linked = {stem.replace("/", "."): library for stem, library in homes.items()}
    return files | {"linked.json": json.dumps(linked).encode()}


def _object(stem: str, sources: Files) -> bytes:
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
    with folder_of(sources) as folder:
        shutil.copytree(sysconfig.get_path("include"), folder / "include")
        (folder / "include" / "pyconfig.h").write_text(_PYCONFIG)
        run(sys.executable, "-m", "cython", "-I.", f"{stem}.py", "-o", "module.c", cwd=folder)
        run(*_ZIG, *_COMPILE, "-Iinclude", "-c", "module.c", "-o", "module.o", cwd=folder)
        return (folder / "module.o").read_bytes()


def _link(objects: Files) -> bytes:
    names = {PurePosixPath(stem).name: code for stem, code in objects.items()}
    entry_points = [f"--export=PyInit_{name}" for name in names]
    with folder_of(names) as folder:
        run(*_ZIG, *_LINK, *entry_points, *names, "-o", "library.so", cwd=folder)
        return (folder / "library.so").read_bytes()
