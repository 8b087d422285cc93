"""The weights of an NNUE, and their file.

Each side has a view of the board: `width` sums, to which each marble adds a row of weights, as a
friend or as an enemy. The value is a weighted sum of both views' clipped squares, with the weights
and the offset of the current score.

The file is little-endian: b"PBNN", version and width (16 bits each), the four arrays of `Network`
in order (16 bits a value), then the CRC-32 of all that.
"""

import struct
import zlib
from array import array
from dataclasses import astuple, dataclass

from proofboard.core.errors import MalformedError

MAGIC = b"PBNN"
VERSION = 1
FEATURES = 2 * 61  # a friend, then an enemy, on each bit of a bitboard
SCORES = 6 * 6  # by the mover's ejections, then the opponent's
MAX_WIDTH = 256

# What 1.0 becomes. With these bounds no sum overflows its 16 or 32 bits.
INPUT_SCALE = 255
OUTPUT_SCALE = 64
VALUE_SCALE = 400  # search score for each unit of log-odds
MAX_INPUT = 1023
MAX_OUTPUT = 127

_HEADER = struct.Struct("<4sHH")


@dataclass(frozen=True)
class Network:
    biases: "array[int]"  # width
    inputs: "array[int]"  # FEATURES rows of width
    outputs: "array[int]"  # SCORES rows of 2 * width, the mover's view first
    offsets: "array[int]"  # SCORES

    def __post_init__(self) -> None:
        sizes = [len(self.biases), len(self.inputs), len(self.outputs), len(self.offsets)]
        if not 1 <= self.width <= MAX_WIDTH or sizes != _sizes(self.width):
            raise _damaged(f"its width must be 1 to {MAX_WIDTH}", "sa largeur est hors limites")
        largest_input = max(map(abs, self.biases + self.inputs))
        if largest_input > MAX_INPUT or max(map(abs, self.outputs)) > MAX_OUTPUT:
            raise _damaged("a weight is out of range", "un poids est hors limites")

    @property
    def width(self) -> int:
        return len(self.biases)

    def to_bytes(self) -> bytes:
        values = [value for part in astuple(self) for value in part]
        body = _HEADER.pack(MAGIC, VERSION, self.width) + struct.pack(f"<{len(values)}h", *values)
        return body + _checksum(body)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Network":
        if len(data) < _HEADER.size or not data.startswith(MAGIC):
            raise _damaged("it is not a Proofboard net", "ce n’est pas un réseau Proofboard")
        _, version, width = _HEADER.unpack_from(data)
        if version != VERSION:
            raise _damaged(
                f"it has format version {version}, and this release reads {VERSION}",
                f"son format est en version {version}, et ce programme lit la version {VERSION}",
            )
        sizes = _sizes(width)
        if len(data) != _HEADER.size + 2 * sum(sizes) + 4 or data[-4:] != _checksum(data[:-4]):
            raise _damaged("its checksum is wrong", "sa somme de contrôle est fausse")
        parts, start = [], _HEADER.size
        for size in sizes:
            parts.append(array("h", struct.unpack_from(f"<{size}h", data, start)))
            start += 2 * size
        return cls(*parts)


def _sizes(width: int) -> list[int]:
    return [width, FEATURES * width, SCORES * 2 * width, SCORES]


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4, "little")


def _damaged(en: str, fr: str) -> MalformedError:
    return MalformedError(f"cannot use the net: {en}", f"réseau inutilisable : {fr}")
