import re
import subprocess
import sys
import sysconfig

import pytest

from export.wasm import tools
from export.wasm.binding import Program
from export.wasm.constants import interpreted_values
from export.wasm.extensions import _translation

SOURCES = {
    "sample/__init__.py": "",
    "sample/base.pxd": """
cdef int FIXED, CHANGED, LATE, CONDITIONAL, TWICE
cdef unsigned long long WORD
cdef short FLOOR
cdef int[2] TABLE, STEPS
cdef void change()
cdef class Base:
    cdef int kept(self)
    cdef int overridden(self)
""",
    "sample/base.py": """
FIXED = -150
WORD = 0xFFFFFFFFFFFFFFFF
FLOOR = 0
CHANGED = 1
LATE = 0
TWICE = 1
TWICE += TWICE
TABLE = [3, 4]
STEPS = [-step for step in range(2)]
if __name__:
    CONDITIONAL = 5

def change():
    global CHANGED, LATE
    CHANGED += 1
    LATE = 6
    TABLE[0] = 7

class Base:
    def kept(self):
        return 8
    def overridden(self):
        return 9
""",
    "sample/heir.pxd": """
from sample cimport base
from sample.base cimport Base
cdef int DERIVED
cdef class Heir(Base):
    cdef int overridden(self)
cdef list ask(Base one, Heir other)
""",
    "sample/heir.py": """
from sample import base
from sample.base import Base

DERIVED = base.FIXED + base.STEPS[1]

class Heir(Base):
    def overridden(self):
        return 10

def ask(one, other):
    return [one.kept(), one.overridden(), other.kept(), other.overridden()]

print(DERIVED, base.WORD, base.STEPS[1], base.FLOOR, base.CONDITIONAL, base.TWICE)
print(base.CHANGED, base.LATE, base.TABLE[0])
base.change()
print(base.CHANGED, base.LATE, base.TABLE[0], ask(Base(), Heir()), ask(Heir(), Heir()))
""",
}
STEMS = ("sample/base", "sample/heir")


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    sources = {path: text.encode() for path, text in SOURCES.items()}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tools, "CACHE", tmp_path_factory.mktemp("cache"))
        return Program(
            {stem: _translation(stem, sources) for stem in STEMS},
            interpreted_values(STEMS, sources),
        )


@pytest.mark.parametrize("libraries", [[STEMS], [STEMS[:1], STEMS[1:]]], ids=["together", "apart"])
def test_bound_modules_behave_as_they_were_written(program, libraries, tmp_path):
    (tmp_path / "sample").mkdir()
    compiler = ["cc", "-shared", "-fPIC", "-fgnu89-inline", "-I", sysconfig.get_path("include")]
    compiler += ["-undefined", "dynamic_lookup"] * (sys.platform == "darwin")
    for number, library in enumerate(libraries):
        for stem in library:
            (tmp_path / f"{stem}.c").write_text(program.bound(stem, library))
            (tmp_path / f"{stem}.so").symlink_to(tmp_path / f"library{number}")
        files = [f"{stem}.c" for stem in library]
        tools.run(*compiler, *files, "-o", f"library{number}", cwd=tmp_path)
    output = subprocess.check_output([sys.executable, "-c", "import sample.heir"], cwd=tmp_path)
    assert output.decode().splitlines() == [
        f"-151 {2**64 - 1} -1 0 5 2",
        "1 0 3",
        "2 6 7 [8, 9, 8, 10] [8, 10, 8, 10]",
    ]


def test_only_what_can_vary_is_left_for_run_time(program):
    """A release of Cython that wrote its C otherwise would silently slow the browser."""
    code = program.bound("sample/heir", STEMS)
    variables = re.findall(r"PyLong_From_\w+\(+__pyx_v_6sample_4[a-z]+_([A-Z]+)", code)
    assert set(variables) == {"FLOOR", "CONDITIONAL", "TWICE", "CHANGED", "LATE", "TABLE"}
    assert not re.search(r"#define __pyx_v_6sample|\(\*__pyx_f_6sample", code)
    assert "#if 0\n#undef Py_INCREF" in code
    assert set(re.findall(r"__pyx_vtab\)->[\w.]*?(\w+)\(", code)) == {"overridden"}
