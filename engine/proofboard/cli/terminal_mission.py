"""Either phase of Hitman, typed in the terminal."""

from rich.console import Console
from rich.text import Text

from proofboard.core.errors import InputError
from proofboard.core.limits import Limits
from proofboard.hitman import Action, Tile, World, plan, senses
from proofboard.hitman.exploration import Explorer
from proofboard.hitman.tiles import START, Cell, parse_action

_KEYS = {"f": Action.MOVE, "l": Action.TURN_ANTI_CLOCKWISE, "r": Action.TURN_CLOCKWISE}
_DEEDS = {
    "take": (Action.TAKE_WEAPON, Action.TAKE_SUIT),
    "wear": (Action.PUT_ON_SUIT,),
    "kill": (Action.KILL_TARGET,),
    "neutralise": (Action.NEUTRALIZE_GUARD, Action.NEUTRALIZE_CIVIL),
    "neutralize": (Action.NEUTRALIZE_GUARD, Action.NEUTRALIZE_CIVIL),
}
_HELP = {
    1: "See all that can be seen. Type f (forward), l or r (turn), several at once if you like; "
    "or: hint, undo, submit, quit.",
    2: "Take the wire (P), kill the target (T) and come back. Type f (forward), l or r (turn), "
    "take, wear, kill or neutralise, several at once if you like; or: hint, undo, quit.",
}
_PATIENCE = Limits(seconds=5)


class TerminalMission:
    def __init__(self, world: World) -> None:
        self._worlds = [world]  # one after each action
        self._console = Console(markup=False, highlight=False, soft_wrap=True)

    @property
    def _world(self) -> World:
        return self._worlds[-1]

    def run(self) -> None:
        say = self._console.print
        say(_HELP[self._world.phase])
        is_playing = True
        while is_playing and not self._world.is_finished:
            say(self._drawing(), self._status(), sep="\n")
            try:
                is_playing = self._obey(self._console.input("> ").strip().lower())
            except (EOFError, KeyboardInterrupt):
                break
            except InputError as error:
                say(str(error), style="red")
        if self._world.is_finished:
            best = plan(self._world.map, _PATIENCE)
            rival = "The optimum is" if best.optimal else "The best plan found costs"
            say(f"Mission done, for a penalty of {self._world.penalty}. {rival} {best.penalty}.")
        say("Actions:", *map(str, self._world.actions))

    def _obey(self, typed: str) -> bool:
        """False if the reader leaves the game."""
        say, world = self._console.print, self._world
        match typed:
            case "quit" | "exit":
                return False
            case "submit" if world.phase == 1:
                seen = len(self._seen())
                say(str(world.map))
                say(f"You saw {seen} cells of {len(world.map)}: {2 * seen - world.penalty} points.")
                return False
            case "" | "help" | "?":
                say(_HELP[world.phase])
            case "hint":
                say(self._hint())
            case "undo":
                if not world.actions:
                    raise InputError("you have no action to take back")
                self._worlds.pop()
            case _:
                self._play(typed.replace(",", " ").split())
        return True

    def _play(self, words: list[str]) -> None:
        """A line with a bad word is not played at all."""
        worlds = [self._world]
        for word in words:
            for name in word if _KEYS.keys() >= set(word) else [word]:
                options = _DEEDS.get(name) or (_KEYS.get(name) or parse_action(name),)
                action = next(filter(worlds[-1].is_valid, options), options[0])
                if not worlds[-1].is_finished:
                    worlds.append(worlds[-1].after([action]))
        self._worlds += worlds[1:]

    def _hint(self) -> str:
        if self._world.phase == 1:
            explorer = Explorer(self._worlds[0].report)
            for world in self._worlds[1:]:
                explorer.observe(world.report)
            action = explorer.next_action()
            return f"Try {action}." if action else "All that can be seen is seen or proved: submit."
        best = plan(self._world, _PATIENCE)
        if best.reason:
            return f"The mission is impossible: {best.reason.en}."
        claim = "The best finish from here" if best.optimal else "The best finish found"
        return f"Try {best.actions[0]}. {claim} totals {best.penalty}."

    def _seen(self) -> dict[Cell, Tile]:
        sights = (sight for world in self._worlds for sight in world.report.vision)
        return {START: Tile.EMPTY, **dict(sights)}

    def _drawing(self) -> Text:
        world = self._world
        cells = self._seen() if world.phase == 1 else world.cells
        guards = (cell for cell, tile in cells.items() if tile.is_guard)
        watched = {cell for guard in guards for cell in senses.watched(cells, guard)}
        text = Text()
        for y in reversed(range(world.map.height)):
            text.append(f"{y:>2}  ", "dim")
            for x in range(world.map.width):
                token, style = str(cells.get((x, y), "?")), "red" if (x, y) in watched else ""
                if (x, y) == world.position:
                    token, style = "H" + "^>v<"[world.heading], f"bold reverse {style}"
                text.append(token, style).append(" " * (3 - len(token)))
            text.append("\n")
        return text.append("    " + "".join(f"{x:<3}" for x in range(world.map.width)), "dim")

    def _status(self) -> str:
        world = self._world
        report = world.report
        more = " or more" * (report.heard == senses.HEARING_CAP)
        notes = {
            f"penalty {report.penalty} (+{report.cost})": True,
            "invalid action": not report.valid,
            f"on {world.cells[world.position]}": world.cells[world.position] != Tile.EMPTY,
            f"hears {report.heard}{more}": world.phase == 1,
            f"guards {report.guards}, civilians {report.civilians}": world.phase == 1,
            "wire": report.has_weapon,
            "suit worn" if report.suit_on else "suit carried": report.has_suit,
            "target down": report.target_down,
        }
        return ", ".join(note for note, applies in notes.items() if applies)
