"""Reading users' text and writing files that are never left half written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from proofboard.core.errors import InputError, MalformedError

MAX_FILE_BYTES = 256 * 2**20


def read_lines(path: str | Path) -> Iterator[str]:
    """The lines of a UTF-8 file, as a stream."""
    with _reading(path), open(path, encoding="utf-8-sig") as stream:
        yield from stream


def read_text(path: str | Path) -> str:
    with _reading(path):
        return Path(path).read_text(encoding="utf-8-sig")


def read_bytes(path: str | Path) -> bytes:
    with _reading(path):
        return Path(path).read_bytes()


@contextmanager
def replacing(path: str | Path) -> Iterator[Path]:
    """A temporary path to write to, which takes the place of `path` if all goes well."""
    target = Path(path)
    temporary = target.parent / f".{target.name}.{os.getpid()}.tmp"
    try:
        try:
            yield temporary
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            f"cannot write {path}: {error.strerror}",
            f"impossible d’écrire {path} : {error.strerror}",
        ) from None


def write_text(path: str | Path, text: str) -> None:
    with replacing(path) as temporary:
        temporary.write_text(text, encoding="utf-8", newline="\n")


@contextmanager
def _reading(path: str | Path) -> Iterator[None]:
    try:
        if os.path.getsize(path) > MAX_FILE_BYTES:
            raise InputError(
                f"{path} is over the limit of 256 MB a file",
                f"{path} dépasse la limite de 256 Mo par fichier",
            )
        yield
    except OSError as error:
        raise InputError(
            f"cannot read {path}: {error.strerror}",
            f"impossible de lire {path} : {error.strerror}",
        ) from None
    except UnicodeDecodeError:
        raise MalformedError(
            f"{path} is not UTF-8 text: save it as UTF-8",
            f"{path} n’est pas un texte en UTF-8 : enregistrez-le en UTF-8",
        ) from None
