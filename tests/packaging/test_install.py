"""`pip install` by each route, then the command line from outside the checkout, offline."""

import json
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
import typer

from export import ROOT

PACKAGES = Path(typer.__file__).parents[1]  # this environment's packages stand for an index
QUICK = {"CFLAGS": "-O0"}
NO_COMPILER = {"CC": "no-such-compiler"}


def run(*command, cwd, **variables):
    done = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | variables,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The files that git tracks, as they are now, in a repository of their own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-z", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for step in (("init",), ("add", "."), ("commit", "--no-gpg-sign", "-m", "Test")):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def sdist(repository):
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", cwd=repository)
    return next(repository.glob("dist/*.tar.gz"))


@pytest.fixture
def install(tmp_path):
    """Installs into a new environment, checks that the engine plays, and says if compiled."""

    def installed(source, **variables):
        venv.create(tmp_path, symlinks=True)
        # A folder named in a .pth file has its own .pth files ignored: no editable install leaks.
        next(tmp_path.glob("lib/*/site-packages")).joinpath("tools.pth").write_text(str(PACKAGES))
        pip = (tmp_path / "bin/python", "-m", "pip", "install", "--verbose", "--no-cache-dir")
        offline = ("--no-index", "--no-build-isolation", "--ignore-installed", "--no-deps")
        log = run(*pip, *offline, source, cwd=tmp_path, **variables)

        def proofboard(line):
            command = (tmp_path / "bin/proofboard", *line.split(), "--json")
            return json.loads(subprocess.check_output(command, cwd=tmp_path))

        assert proofboard("abalone perft belgian --depth 2")["nodes"] == 2692
        assert proofboard("abalone best belgian --depth 2")["depth"] == 2
        assert package_files(next(tmp_path.glob("lib/*/site-packages"))) == tracked_files()
        return proofboard("info")["compiled"], log

    return installed


def package_files(folder):
    files = (path for path in folder.glob("proofboard/**/*") if path.is_file())
    return {p.relative_to(folder).as_posix() for p in files if p.suffix not in (".pyc", ".so")}


def tracked_files():
    return set(run("git", "ls-files", "proofboard", cwd=ROOT / "engine").splitlines())


def test_a_wheel_built_from_the_sdist_installs_compiled(sdist, install, tmp_path):
    build = ("wheel", "--no-index", "--no-build-isolation", "--no-deps", "--no-cache-dir", sdist)
    run(sys.executable, "-m", "pip", *build, cwd=tmp_path, **QUICK)
    (wheel,) = tmp_path.glob("*-abi3-*.whl")
    compiled, _ = install(wheel, **NO_COMPILER)
    assert compiled


# The sdist is made of the repository's files, so the test above has compiled what both hold.
@pytest.mark.parametrize("route", ["sdist", "git"])
def test_without_a_compiler_it_installs_interpreted_and_says_so(route, sdist, repository, install):
    source = sdist if route == "sdist" else f"git+{repository.as_uri()}"
    compiled, log = install(source, **NO_COMPILER)
    assert not compiled
    assert "no working C compiler" in log
