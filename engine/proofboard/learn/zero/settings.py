"""Every setting of a training run. A class is a section of the TOML file.

The defaults are the `reference` preset. docs-en/manual/alphazero.md says what each one does.
"""

from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from proofboard.core.errors import InputError
from proofboard.gomoku.rules.geometry import MAX_SIZE

USUAL_UNIT = 200.0  # a score of this much multiplies the odds of winning by e
_MANY = 10**9
_ORDERED = (
    ("buffer.minimum", "buffer.capacity"),
    ("arena.rollback", "arena.promote"),
    ("collect.least_plies", "collect.most_plies"),
)


def _within(default: float, low: float, high: float) -> Any:
    return field(default=default, metadata={"range": (low, high)})


def _one_of(default: str, *others: str) -> Any:
    return field(default=default, metadata={"choices": (default, *others)})


@dataclass(frozen=True, kw_only=True)
class NetSettings:
    architecture: str = "cnn_v2"
    size: int = _within(0, 0, MAX_SIZE)  # 0 is the architecture's own, as for the next two
    width: int = _within(0, 0, 512)
    depth: int = _within(0, 0, 40)


@dataclass(frozen=True, kw_only=True)
class RunSettings:
    iterations: int = _within(200, 1, _MANY)
    minutes: float = _within(0.0, 0, _MANY)  # 0 is no limit
    clock: str = _one_of("wall", "cpu")
    seed: int = _within(0, 0, 2**63 - 1)
    precision: str = _one_of("float32", "bfloat16")
    runtime: str = _one_of("torch", "onnx")


@dataclass(frozen=True, kw_only=True)
class SearchSettings:
    simulations: int = _within(400, 2, 100_000)
    root: str = _one_of("puct", "gumbel")
    c_puct: float = _within(2.5, 0, 100)
    noise_alpha: float = _within(0.2, 0.01, 100)
    noise_share: float = _within(0.25, 0, 1)
    temperature: float = _within(1.0, 0, 10)
    temperature_moves: int = _within(4, 0, MAX_SIZE**2)
    radius: int = _within(2, 0, MAX_SIZE - 1)
    value_decay: float = _within(1.0, 0.5, 1)
    considered: int = _within(16, 2, MAX_SIZE**2)
    q_scale: float = _within(0.1, 0, 100)
    leaves: int = _within(8, 1, 256)
    guard: bool = False


@dataclass(frozen=True, kw_only=True)
class SelfPlaySettings:
    games: int = _within(200, 1, 1_000_000)
    games_per_task: int = _within(25, 1, 4096)
    opening_plies: int = _within(0, 0, 20)
    search_share: float = _within(0.0, 0, 1)
    opponent: str = "rule"


@dataclass(frozen=True, kw_only=True)
class BufferSettings:
    capacity: int = _within(500_000, 1, 100_000_000)
    minimum: int = _within(5000, 1, 100_000_000)


@dataclass(frozen=True, kw_only=True)
class FitSettings:
    steps: int = _within(80, 1, _MANY)
    reuse: float = _within(0.0, 0, 1000)  # above 0, it decides the number of steps
    batch: int = _within(128, 2, 65_536)
    rate: float = _within(1e-4, 1e-9, 1)
    warmup: int = _within(5, 0, _MANY)
    weight_decay: float = _within(1e-4, 0, 1)
    gradient_clip: float = _within(1.0, 0.001, 1000)
    huber: float = _within(0.5, 0.001, 10)
    value_weight: float = _within(1.0, 0, 100)
    advantage_clip: float = _within(0.0, 0, 100)  # 0 weighs every position alike


@dataclass(frozen=True, kw_only=True)
class ArenaSettings:
    games: int = _within(50, 0, 100_000)
    every: int = _within(1, 1, _MANY)
    gating: bool = True
    promote: float = _within(0.6, 0, 1)
    rollback: float = _within(0.35, 0, 1)
    simulations: int = _within(0, 0, 100_000)  # 0 is nucleus play
    top_p: float = _within(0.6, 0.001, 1)
    temperature: float = _within(1.5, 0.01, 10)
    temperature_moves: int = _within(4, 0, MAX_SIZE**2)
    opening_plies: int = _within(2, 0, 20)
    baseline: str = "rule"
    baseline_games: int = _within(40, 0, 100_000)
    pictures: int = _within(2, 0, 100)


@dataclass(frozen=True, kw_only=True)
class CollectSettings:
    player: str = "classic:table=1"
    nodes: int = _within(4000, 1, _MANY)
    games: int = _within(5000, 1, 10**8)
    least_plies: int = _within(2, 0, 100)
    most_plies: int = _within(6, 0, 100)


@dataclass(frozen=True, kw_only=True)
class ImitateSettings:
    epochs: float = _within(10.0, 0.001, 10_000)
    core_minutes: float = _within(0.0, 0, _MANY)  # 0 is no limit
    batch: int = _within(64, 2, 65_536)
    rate: float = _within(0.004, 1e-9, 1)
    weight_decay: float = _within(0.01, 0, 1)
    result_share: float = _within(0.3, 0, 1)
    score_unit: float = _within(USUAL_UNIT, 0, 30_000)  # 0 fits it to each file
    validation_share: float = _within(0.05, 0.001, 0.5)
    checks: int = _within(20, 1, 10_000)
    patience: int = _within(5, 1, 10_000)


@dataclass(frozen=True, kw_only=True)
class Settings:
    net: NetSettings = field(default_factory=NetSettings)
    run: RunSettings = field(default_factory=RunSettings)
    search: SearchSettings = field(default_factory=SearchSettings)
    selfplay: SelfPlaySettings = field(default_factory=SelfPlaySettings)
    buffer: BufferSettings = field(default_factory=BufferSettings)
    fit: FitSettings = field(default_factory=FitSettings)
    arena: ArenaSettings = field(default_factory=ArenaSettings)
    collect: CollectSettings = field(default_factory=CollectSettings)
    imitate: ImitateSettings = field(default_factory=ImitateSettings)

    def __post_init__(self) -> None:
        arena = self.arena
        for keys in _ORDERED:
            low, high = attrgetter(*keys)(self)
            if low > high:
                raise InputError(f"{keys[0]} ({low}) must not be above {keys[1]} ({high})")
        for name, games in (("games", arena.games), ("baseline_games", arena.baseline_games)):
            if games % 2:
                raise InputError(f"arena.{name} must be even, as colours alternate, not {games}")
        if arena.gating and not arena.games:
            raise InputError("gating needs games: raise arena.games, or set arena.gating=false")
