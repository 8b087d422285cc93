"""The player in a browser, where the worker runs its net. A net is a name there, never a URL."""

from typing import Any, NoReturn

from proofboard.core.errands import DESK
from proofboard.core.errors import InputError
from proofboard.core.steps import Steps
from proofboard.gomoku.zero.loading import failure, not_found, read_contract, shipped_file
from proofboard.gomoku.zero.net import Net
from proofboard.gomoku.zero.player import ZeroPlayer
from proofboard.gomoku.zero.settings import Settings


class HostedPlayer(ZeroPlayer):
    def __init__(self, file: str | None, settings: Settings, seed: int) -> None:
        super().__init__(None, settings, seed)
        self._file = file

    def _net_for(self, size: int) -> Steps[Net]:
        name = self._name(size)
        reply = yield from _ask(name)
        return Net(*read_contract(name, reply["shapes"], reply["outputs"]), _out_of_reach)

    def _evaluate(self, net: Net, planes: "memoryview[float]") -> Steps[tuple[Any, Any]]:
        reply = yield from _ask(self._name(net.size), planes.tobytes(), shape=planes.shape)
        return reply["policy"], reply["value"]

    def _name(self, size: int) -> str:
        return shipped_file(size).name if self._file is None else self._file


def _ask(name: str, planes: bytes = b"", **request: Any) -> Steps[dict[str, Any]]:
    reply = yield from DESK.ask(planes, net=name, **request)
    match reply.get("failure"):
        case "unknown":
            raise not_found(name)
        case "download":
            raise InputError(
                "The net could not be downloaded. Check the connection, then try again.",
                "Le réseau n’a pas pu être téléchargé. Vérifiez la connexion, puis réessayez.",
            )
        case "runtime":
            raise failure(name, reply["cause"])
    return reply


def _out_of_reach(planes: "memoryview[float]") -> NoReturn:
    raise RuntimeError("a net in the browser's worker cannot be called without yielding")
