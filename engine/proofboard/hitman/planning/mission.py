"""Phase 2 in integers, for the searches.

A pose is 4 * cell + heading. All else that can change is the set `gone`: a bit for each thing that
has left its cell, and one for the suit once it is worn. The set only ever grows.

Prices also take a set `doubt`, of people who may or may not be there. Such a person shelters Hitman
and does him no harm, so the price is at most the true one. With no doubt it is the true one.
"""

from collections.abc import Iterator

from proofboard.hitman import reach
from proofboard.hitman.tiles import CIVILIANS, GUARDS, START, Action, Cell, Heading, Tile
from proofboard.hitman.world import TOLL, VICTIM, WITNESS, World

WIRE, TARGET, SUIT, WORN = 1, 2, 4, 8
ERRANDS = WIRE | TARGET | SUIT | WORN
NEVER = 10**9  # the price of what cannot be done
NOWHERE = -1

_ITEMS = {Tile.PIANO_WIRE: WIRE, Tile.TARGET: TARGET, Tile.SUIT: SUIT}

Step = tuple[Action, int, int, int]  # the action, its price, then the pose and the set after it


class Mission:
    """What is left to do in a world. With `leg`, only those errands; with none of them, go home."""

    def __init__(
        self, world: World, leg: int | None = None, *, suit: bool = True, victims: bool = True
    ) -> None:
        tiles = world.cells
        cells = sorted(reach.by_force(tiles))
        index = {cell: number for number, cell in enumerate(cells)}
        people = [cell for cell, tile in tiles.items() if tile.is_person]
        bits = {cell: _ITEMS.get(tile, 0) for cell, tile in tiles.items()}
        bits |= {cell: ERRANDS + 1 << number for number, cell in enumerate(people)}

        done = world.has_weapon, world.target_down, world.has_suit, world.suit_on
        self.gone = sum(is_done << number for number, is_done in enumerate(done))
        self.pose = 4 * index[world.position] + world.heading
        self.errands = (ERRANDS if suit else WIRE | TARGET) if leg is None else leg
        self._goal = TARGET if leg is None else leg
        self._home = NOWHERE if leg else index[START]

        self.cell_count = len(cells)
        self.item = [bits[cell] & self.errands for cell in cells]
        self._guard = [bits[cell] * tiles[cell].is_guard for cell in cells]
        self._civilian = [bits[cell] * tiles[cell].is_civilian for cell in cells]
        self._sights = [list(_sights(tiles, bits, cell)) for cell in cells]
        self._onlookers = [0] * len(cells)
        self.ahead = [NOWHERE] * (4 * len(cells))
        self.behind = list(self.ahead)
        self.victim = [0] * len(self.ahead)
        self.near = [bits[cell] for cell in cells]  # whoever counts for what he does on a cell
        for number, cell in enumerate(cells):
            for guard, screen in self._sights[number]:
                self.near[number] |= guard | screen
            for heading in Heading:
                pose, front = 4 * number + heading, heading.ahead(cell)
                if front not in index:
                    continue
                self.ahead[pose] = 4 * index[front] + heading
                self.behind[self.ahead[pose]] = pose
                self.near[number] |= bits[front]
                if tiles[front] == CIVILIANS[heading.turned(2)]:
                    self._onlookers[number] |= bits[front]
                elif tiles[front].is_person and tiles[front] != GUARDS[heading.turned(2)]:
                    self.victim[pose] = bits[front] * victims
        self.mortals = sum(set(self.victim))  # the people who can be neutralised

    def is_goal(self, pose: int, gone: int) -> bool:
        return gone & self._goal == self._goal and self._home in (NOWHERE, pose >> 2)

    def goals(self, gone: int) -> list[int]:
        poses = range(len(self.ahead))
        last = poses if self._home == NOWHERE else poses[4 * self._home :][:4]
        return [pose for pose in last if self.is_goal(pose, gone)]

    def steps(self, pose: int, gone: int, doubt: int = 0) -> list[Step]:
        """Every valid action. An invalid one changes nothing, so no best plan has any."""
        cell, front = pose >> 2, self.ahead[pose]
        turn = self.walking(cell, gone, doubt)
        steps = [
            (Action.TURN_CLOCKWISE, turn, 4 * cell + (pose + 1) % 4, gone),
            (Action.TURN_ANTI_CLOCKWISE, turn, 4 * cell + (pose - 1) % 4, gone),
        ]
        if front != NOWHERE and (price := self.walking(front >> 2, gone, doubt)) < NEVER:
            steps.append((Action.MOVE, price, front, gone))
        if self.item[cell] or self.victim[pose] or self.can_dress(gone):
            steps += self.deeds(pose, gone, doubt)
        return steps

    def walking(self, cell: int, gone: int, doubt: int) -> int:
        """The price of a move or a turn that ends on this cell."""
        if self._guard[cell] & ~(gone | doubt):
            return NEVER
        if gone & WORN or not self._sights[cell]:
            return 1
        return 1 + TOLL * self._guards(cell, gone, doubt)

    def can_dress(self, gone: int) -> bool:
        return gone & (SUIT | WORN) == SUIT and self.errands & WORN != 0

    def deeds(self, pose: int, gone: int, doubt: int) -> Iterator[Step]:
        """The valid actions that add to `gone`."""
        cell = pose >> 2
        item = self.item[cell] & ~gone
        price = 1 + TOLL * self._guards(cell, gone, doubt)
        if item == WIRE:
            yield Action.TAKE_WEAPON, price, pose, gone | WIRE
        elif item == SUIT:
            yield Action.TAKE_SUIT, price, pose, gone | SUIT
        elif item == TARGET and gone & WIRE:
            scandal = self._scandal(cell, gone, doubt)
            yield Action.KILL_TARGET, (1 if gone & WORN else price) + scandal, pose, gone | TARGET
        if self.can_dress(gone):
            yield Action.PUT_ON_SUIT, price + self._scandal(cell, gone, doubt), pose, gone | WORN
        if victim := self.victim[pose] & ~(gone | doubt):
            is_guard = self._guard[self.ahead[pose] >> 2]
            action = Action.NEUTRALIZE_GUARD if is_guard else Action.NEUTRALIZE_CIVIL
            scandal = self._scandal(cell, gone | victim, doubt)
            yield action, price + VICTIM + scandal, pose, gone | victim

    def _guards(self, cell: int, gone: int, doubt: int) -> int:
        count = 0
        if not self._civilian[cell] & ~gone:
            for guard, screen in self._sights[cell]:
                count += not (guard & (gone | doubt) or screen & ~gone)
        return count

    def _scandal(self, cell: int, gone: int, doubt: int) -> int:
        if host := self._civilian[cell] & ~gone:
            return 0 if host & doubt else WITNESS
        onlookers = self._onlookers[cell] & ~(gone | doubt)
        return WITNESS * (self._guards(cell, gone, doubt) + onlookers.bit_count())


def _sights(
    tiles: dict[Cell, Tile], bits: dict[Cell, int], cell: Cell
) -> Iterator[tuple[int, int]]:
    """The guards who may come to see a cell, each with the thing that screens it, or 0."""
    for heading in Heading:
        facing = GUARDS[heading.turned(2)]
        first, second = heading.ahead(cell), heading.ahead(cell, 2)
        if tiles.get(first) == facing:
            yield bits[first], 0
        if tiles.get(second) == facing and tiles[first] != Tile.WALL:
            yield bits[second], bits[first]
