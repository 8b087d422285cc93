"""A copy of the engine whose compiled modules stop the process at the first index out of bounds.

It is the C that Cython wrote for the usual build. The C compiler checks the fixed arrays, which
Cython never does, and each access to a memoryview is given a check here.
"""

import hashlib
import re
import shlex
import shutil
import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / "build" / "checked"

COMPILE = [
    *shlex.split(sysconfig.get_config_var("LDSHARED")),
    *("-O0", "-w", "-fPIC", "-fwrapv", "-DNDEBUG", "-DPy_LIMITED_API=0x030B0000"),
    *("-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"),
    f"-I{sysconfig.get_path('include')}",
]
ACCESS = re.compile(r"(/\* dim=0 \*/ \(\(char \*\) \(\(\([\w ]+ \*\) (\S+)\.data\) \+ )(\w+)\)")
CHECKED = r"\1((size_t) \3 < (size_t) \2.shape[0] ? \3 : (__builtin_trap(), 0)))"


def with_checks(code):
    checked, count = ACCESS.subn(CHECKED, code)
    assert count == code.count("/* dim="), "a memoryview is not [::1], or is spelt another way"
    # An array that ends a struct is taken to be of any length, and so would not be checked.
    return checked.replace("];\n};", "];\n  char end;\n};")


def compile_checked(source, library):
    code = with_checks(source.read_text(encoding="utf-8"))
    key = hashlib.sha256(f"{COMPILE}{code}".encode()).hexdigest()[:16]
    name = f"{library.parent.name}.{source.stem}"
    if not (entry := CACHE / f"{name}@{key}").exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        command = [*COMPILE, "-x", "c", "-", "-o", library]
        subprocess.run(command, input=code.encode(), check=True)
        for outdated in CACHE.glob(f"{name}@*"):
            outdated.unlink()
        shutil.copy(library, entry)
    shutil.copy(entry, library)


def build(folder):
    """Puts the package in `folder`, for PYTHONPATH; all but `learn`, which these tests skip."""
    left_out = shutil.ignore_patterns("*.so", "learn")
    shutil.copytree(ROOT / "engine" / "proofboard", folder / "proofboard", ignore=left_out)
    for declarations in folder.rglob("*.pxd"):
        source = ROOT / "build/cython/engine" / declarations.relative_to(folder).with_suffix(".c")
        compile_checked(source, declarations.with_suffix(".abi3.so"))
