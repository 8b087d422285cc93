"""The mission in STRIPS with action costs, written from the rules and not from the planner's model.

A cost in PDDL cannot depend on the state, and a toll does. So after each of Hitman's actions the
referee goes down a list of looks, those that might fall on his cell, and fines each one that does.
"""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from typing import NamedTuple

from proofboard.hitman import senses
from proofboard.hitman.maps import Map
from proofboard.hitman.tiles import START, WALKING, Action, Cell, Heading, Tile
from proofboard.hitman.world import TOLL, WITNESS, World

_ITEMS = {Tile.PIANO_WIRE: "wire", Tile.SUIT: "suit", Tile.TARGET: "target"}


class _Look(NamedTuple):
    """It falls on Hitman if the watcher is there, and neither the screen nor the host is."""

    fine: int
    watcher: Cell
    screen: Cell | None
    host: Cell | None


_Looks = tuple[_Look, ...]


def domain() -> str:
    return files(__package__).joinpath("domain.pddl").read_text(encoding="utf-8")


class Problem:
    def __init__(self, map: Map) -> None:
        self._map = map
        self._cells = [cell for cell, tile in map.items() if tile != Tile.WALL]
        self._names: dict[_Looks, str] = {(): "done"}  # of each list, and of each list's tails
        self._facts = list(self._state())
        for cell in self._cells:
            self._facts += self._rules_of(cell)

    def __str__(self) -> str:
        lists = [looks for looks in self._names if looks]
        facts = [*self._facts, *(fact for looks in lists for fact in self._list_facts(looks))]
        objects = [f"{' '.join(map(_name, self._cells))} - cell"]
        objects += [f"{' '.join(self._names[looks] for looks in lists)} - look"] * bool(lists)
        lines = [
            *(f"; {row}" for row in self._map.rows),
            "(define (problem mission) (:domain hitman)",
            *("  (:objects", *(f"    {line}" for line in objects), "  )"),
            *("  (:init", *(f"    ({fact})" for fact in facts), "  )"),
            f"  (:goal (and (target-down) (at {_name(START)}) (checking done)))",
            "  (:metric minimize (total-cost)))",
        ]
        return "\n".join(lines) + "\n"

    def plan(self, actions: Iterable[Action]) -> str:
        """Valid actions as a plan of this problem, with the referee's steps between them."""
        world = World(self._map)
        steps = []
        for action in actions:
            arguments, looks = self._arguments(world, action)
            world.act(action)
            steps.append(f"{action.replace('_', '-')} {arguments} {self._names[looks]}")
            steps += (self._check(world, looks[index:]) for index in range(len(looks)))
        return "".join(f"({step})\n" for step in steps) + f"; cost = {world.penalty}\n"

    def _state(self) -> Iterator[str]:
        yield from (f"at {_name(START)}", "facing n", "wearing own-clothes", "checking done")
        yield from ("absent nowhere", "= (total-cost) 0", "= (fine done) 0")
        for heading in Heading:
            yield f"right-of {heading.turned(1).name.lower()} {heading.name.lower()}"

    def _rules_of(self, cell: Cell) -> Iterator[str]:
        tile, name = self._map[cell], _name(cell)
        yield f"{'absent' if tile == Tile.EMPTY else 'present'} {name}"
        yield f"{'guard' if tile.is_guard else 'open'} {name}"
        if tile.is_civilian or tile in _ITEMS:
            yield f"{_ITEMS.get(tile, 'civilian')} {name}"
        tolls, witnesses = self._tolls(cell), self._witnesses(cell)
        yield f"after-walking {name} own-clothes {self._list(tolls)}"
        yield f"after-walking {name} disguise done"
        yield f"after-dressing {name} {self._list(tolls + witnesses)}"
        if tile == Tile.TARGET:
            yield f"after-killing {name} own-clothes {self._list(tolls + witnesses)}"
            yield f"after-killing {name} disguise {self._list(witnesses)}"
        for heading in Heading:
            front = heading.ahead(cell)
            if self._map.get(front, Tile.WALL) != Tile.WALL:
                yield f"next {name} {heading.name.lower()} {_name(front)}"
                if self._map[front].is_person and self._map[front].heading != heading.turned(2):
                    looks = self._list(self._neutralising(cell, front))
                    yield f"after-neutralizing {name} {_name(front)} {looks}"

    def _looks(self, cell: Cell) -> Iterator[_Look]:
        host = cell if self._map[cell].is_civilian else None
        if host:
            yield _Look(WITNESS, host, None, None)
        for heading in Heading:
            for distance in range(1, senses.GUARD_SIGHT + 1):
                watcher = heading.ahead(cell, distance)
                tile = self._map.get(watcher, Tile.WALL)
                if tile == Tile.WALL:
                    break
                is_in_range = tile.is_guard or (tile.is_civilian and distance == 1)
                if is_in_range and tile.heading == heading.turned(2):
                    yield _Look(
                        WITNESS, watcher, heading.ahead(cell) if distance > 1 else None, host
                    )

    def _witnesses(self, cell: Cell) -> _Looks:
        return tuple(self._looks(cell))

    def _tolls(self, cell: Cell) -> _Looks:
        guards = (look for look in self._looks(cell) if self._map[look.watcher].is_guard)
        return tuple(look._replace(fine=TOLL) for look in guards)

    def _neutralising(self, cell: Cell, victim: Cell) -> _Looks:
        """The toll is due before the deed, when the victim still screens the guard behind him."""
        tolls = tuple(look for look in self._tolls(cell) if look.screen != victim)
        return tolls + self._witnesses(cell)

    def _list(self, looks: _Looks) -> str:
        for index in range(len(looks)):
            self._names.setdefault(looks[index:], f"look{len(self._names)}")
        return self._names[looks]

    def _list_facts(self, looks: _Looks) -> Iterator[str]:
        look, name = looks[0], self._names[looks]
        yield f"then {name} {self._names[looks[1:]]}"
        yield f"watcher {name} {_name(look.watcher)}"
        yield f"screen {name} {_name(look.screen)}"
        yield f"host {name} {_name(look.host)}"
        yield f"= (fine {name}) {look.fine}"

    def _arguments(self, world: World, action: Action) -> tuple[str, _Looks]:
        """An action's arguments but the last, and the list of looks that the last one names."""
        cell, front = world.position, world.heading.ahead(world.position)
        here, heading = _name(cell), world.heading.name.lower()
        outfit = "disguise" if world.suit_on else "own-clothes"
        if action in WALKING:
            turned = world.heading.turned(1 if action == Action.TURN_CLOCKWISE else -1)
            end, onto = (front, _name(front)) if action == Action.MOVE else (cell, turned.name)
            looks = () if world.suit_on else self._tolls(end)
            return f"{here} {heading} {onto.lower()} {outfit}", looks
        match action:
            case Action.TAKE_WEAPON | Action.TAKE_SUIT:
                return here, self._tolls(cell)
            case Action.PUT_ON_SUIT:
                return here, self._tolls(cell) + self._witnesses(cell)
            case Action.KILL_TARGET:
                tolls = () if world.suit_on else self._tolls(cell)
                return f"{here} {outfit}", tolls + self._witnesses(cell)
        return f"{here} {heading} {_name(front)}", self._neutralising(cell, front)

    def _check(self, world: World, looks: _Looks) -> str:
        look, both = looks[0], f"{self._names[looks]} {self._names[looks[1:]]}"
        if world.cells[look.watcher] == Tile.EMPTY:
            return f"watcher-is-gone {both} {_name(look.watcher)}"
        for step, shelter in ("is-screened", look.screen), ("is-hidden", look.host):
            if shelter and world.cells[shelter] != Tile.EMPTY:
                return f"{step} {both} {_name(shelter)}"
        return f"is-seen {both} {' '.join(map(_name, look[1:]))}"


def _name(cell: Cell | None) -> str:
    return f"x{cell[0]}y{cell[1]}" if cell else "nowhere"
