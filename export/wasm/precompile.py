"""Runs inside Pyodide at build time: writes bytecode, and trims the standard library."""

import dis
import json
import marshal
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from types import CodeType
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_LIBRARY = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
_HEADER = MAGIC_NUMBER + bytes(12)  # no flags, date or size: there is no source to compare with

# Found by name at run time, where no import statement shows them.
_CODECS = ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig")

# Heavy modules that the library imports only for its own consoles, self-tests and networking.
_NEVER_USEFUL = {
    *("_pydatetime", "_pydecimal", "_pyrepl", "argparse", "doctest", "email", "http"),
    *("multiprocessing", "optparse", "pdb", "pydoc", "tarfile", "unittest", "xml"),
    *("concurrent.futures.process", "importlib.metadata", "urllib.request"),
}

# What a reader's code may count on. Only an editor's worker fetches those that the engine lacks.
_FOR_READERS = (
    *("bisect", "collections", "copy", "dataclasses", "enum", "fractions", "functools", "heapq"),
    *("itertools", "json", "math", "operator", "pprint", "queue", "random", "re", "statistics"),
    *("string", "textwrap", "time", "typing"),
)


def compile_library() -> None:
    with ZipFile(_LIBRARY) as library:
        sources = {name: library.read(name) for name in library.namelist() if name.endswith(".py")}
    # Pyodide's own modules read their docstrings; the others lose theirs.
    _write_zip(
        "whole.zip",
        {
            f"{name}c": _bytecode(name, source, optimize=0 if "pyodide" in name else 2)
            for name, source in sources.items()
        },
    )


def pack() -> None:
    package = _compiled(Path("package"), optimize=0)
    lazy: dict[str, str] = json.loads(package["lazy.json"])
    archives = _pack_package(package, lazy)
    shipped = {
        f"{path.relative_to('package')}c": _bytecode(path.name, path.read_bytes(), optimize=0)
        for path in Path("package").rglob("*.py")  # compiled modules too
    }
    _import_all(shipped, archives)
    with ZipFile(_LIBRARY) as library:
        modules = {name: library.read(name) for name in library.namelist()}
    _load_lazy_imports(modules | shipped)
    needed = _loaded() & modules.keys()
    _write_zip("stdlib.zip", {name: modules[name] for name in needed - _frozen()})
    _pack_solver(lazy["pysat"], {name: modules[name] for name in modules.keys() - needed})
    for name in _FOR_READERS:
        import_module(name)
    spare = _loaded() & modules.keys() - needed
    _write_zip("lazy/library.zip", {name: modules[name] for name in spare})


def _pack_package(package: Mapping[str, bytes], lazy: Mapping[str, str]) -> list[str]:
    """Write the package as one archive for every page, and one for each lazy part."""
    Path("lazy").mkdir()
    rest, archives = dict(package), ["proofboard.zip"]
    for module, archive in lazy.items():
        folder = module.replace(".", "/") + "/"
        if part := {name: rest.pop(name) for name in list(rest) if name.startswith(folder)}:
            _write_zip(archive, part)
            archives.append(archive)
    _write_zip(archives[0], rest)
    return archives


def _pack_solver(archive: str, spare_library: Mapping[str, bytes]) -> None:
    """PySAT, with the part of the library that it alone needs."""
    solver = _compiled(Path("solver"), optimize=2)
    sys.path.append("/build/solver")
    import_module("pysat.card")
    import_module("pysat.solvers")
    library = {name: spare_library[name] for name in _loaded() & spare_library.keys()}
    used = {name: solver[name] for name in solver if name in _loaded() or name[-4:] != ".pyc"}
    _write_zip(archive, used | library)


def _compiled(folder: Path, optimize: int) -> dict[str, bytes]:
    files = {}
    for path in filter(Path.is_file, folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.suffix == ".py":
            if not path.with_suffix(".pxd").exists():
                files[f"{name}c"] = _bytecode(name, path.read_bytes(), optimize)
        elif path.suffix != ".pxd":
            files[name] = path.read_bytes()
    return files


def _import_all(shipped: Iterable[str], archives: list[str]) -> None:
    """Import every shipped module, as the worker would, to see which of the library they load."""
    pyodide, ffi = import_module("pyodide_js"), import_module("pyodide.ffi")
    for archive in archives:
        pyodide.unpackArchive(ffi.to_js(Path(archive).read_bytes()), "zip")
    Path("lazy.json").write_text("{}")  # every archive is unpacked, so none must be asked for
    import_module("bridge")
    for name in sorted(shipped):
        import_module(name.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
    for codec in _CODECS:
        import_module(f"encodings.{codec}")


def _load_lazy_imports(bytecode: Mapping[str, bytes]) -> None:
    """Load what the modules now in use would import from inside their functions."""
    for name in _loaded() & bytecode.keys():
        if name.endswith(".pyc"):
            code = marshal.loads(bytecode[name][len(_HEADER) :])
            for wanted in set(_imports(code, name.rpartition("/")[0].replace("/", "."))):
                useless = any(f"{wanted}.".startswith(f"{heavy}.") for heavy in _NEVER_USEFUL)
                if wanted.partition(".")[0] in sys.stdlib_module_names and not useless:
                    with suppress(ImportError):  # meant for another platform, or not a module
                        import_module(wanted)


def _imports(code: CodeType, package: str) -> Iterator[str]:
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        ops = [op for op in dis.get_instructions(code) if op.opname != "EXTENDED_ARG"]
        for level, members, op in zip(ops, ops[1:], ops[2:], strict=False):
            if op.opname == "IMPORT_NAME":
                module = resolve_name("." * level.argval + op.argval, package)
                yield module
                yield from (f"{module}.{member}" for member in members.argval or ())
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports(constant, package)


def _loaded() -> set[str]:
    """The paths that the modules in use would have in an archive."""
    return _paths(sys.modules)


def _frozen() -> set[str]:
    """The paths of the frozen modules, which are built into Python and read from no file."""
    specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.items()}
    return _paths(name for name, spec in specs.items() if spec and spec.origin == "frozen")


def _paths(modules: Iterable[str]) -> set[str]:
    stems = [name.replace(".", "/") for name in modules]
    return {f"{stem}{ending}" for stem in stems for ending in (".pyc", "/__init__.pyc")}


def _bytecode(name: str, source: bytes, optimize: int) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return _HEADER + marshal.dumps(code)


def _write_zip(path: str, files: Mapping[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)
