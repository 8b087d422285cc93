"""Nets, checkpoints, replay buffers, settings and journals."""

import zipfile

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from proofboard import InputError, Limits, gomoku
from proofboard.gomoku import zero
from proofboard.gomoku.zero.loading import shipped_file
from proofboard.lab.jobs import Runner
from proofboard.lab.match import Conditions
from proofboard.lab.play import Rules
from proofboard.lab.selfplay import SelfPlay, read_games, run_selfplay
from proofboard.learn.zero import checkpoints, replay
from proofboard.learn.zero.architectures import Design, build
from proofboard.learn.zero.lessons import board_size, positions_of
from proofboard.learn.zero.settings import Settings
from proofboard.learn.zero.settings_files import changed, read_file, read_flags, to_toml
from readers.damage import clear_errors, damaged, many

TOML = 'version = 1\n[fit]\nrate = 1e-3\nbatch = 0x10\n[arena]\ngating = true\nbaseline = "rule"\n'


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A good file of each kind."""
    folder = tmp_path_factory.mktemp("good")
    checkpoints.save(folder / "net", build(Design.of("resnet", 5, 2, 1)))
    arrays = {"planes": np.ones((2, 3, 5, 5)), "policy": np.ones((2, 25)), "value": np.ones(2)}
    replay.write_positions(folder / "replay", [arrays])
    conditions = Conditions(rules=Rules.of("gomoku", size=6), limits=Limits(nodes=1))
    run_selfplay(SelfPlay(conditions, "random", 2, (1, 1)), Runner(checkpoint=folder / "games"))
    return {path.name: path for path in folder.iterdir()}


@given(damaged(shipped_file(9).read_bytes()))
def test_an_onnx_file(data):
    with clear_errors():
        player = zero.ZeroPlayer(zero.load_net(data), zero.Settings(simulations=1))
        assert player.choose(board := gomoku.Board("e5", size=9)).move in board.legal_moves


@given(st.data())
def test_a_checkpoint_even_with_its_checksums_made_right(file, made, data):
    with zipfile.ZipFile(made["net"]) as good, zipfile.ZipFile(file, "w") as bad:
        for name in good.namelist():
            content = good.read(name)
            bad.writestr(name, data.draw(damaged(content)) if name.endswith(".pkl") else content)
    with clear_errors(in_french=False):
        net = checkpoints.load(file).net
        assert net(torch.zeros(1, net.planes, 5, 5))[0].shape == (1, 25)


@many
@given(st.data())
def test_a_replay_file(file, made, data):
    file.write_bytes(data.draw(damaged(made["replay"].read_bytes())))
    with clear_errors(in_french=False):
        assert replay.read_positions(file).planes.sum() == 150


@many
@given(st.data())
def test_a_journal(file, made, data):
    # Its pages are mostly empty, so the damage is aimed at what they hold.
    good = made["games"].read_bytes()
    at = data.draw(st.sampled_from([at for at in range(0, len(good), 32) if any(good[at:][:32])]))
    part = data.draw(damaged(good[at : at + 32]))[:32].ljust(32)
    file.write_bytes(good[:at] + part + good[at + 32 :])
    with clear_errors(in_french=False):
        size = board_size([file])
        assert all(len(positions_of(game, size, 3, 0)) for game in read_games(file))


@many
@given(damaged(TOML), damaged("fit.rate=1e-3", "baseline='rule:depth=1'", "gating=false"))
def test_settings_that_are_accepted_can_be_saved(file, text, flag):
    file.write_text(text, encoding="utf-8")
    for read in lambda: read_file(file), lambda: read_flags([flag]):
        settings = Settings()
        with clear_errors(in_french=False):
            settings = changed(settings, read())
        file.write_text(to_toml(settings), encoding="utf-8")
        assert changed(Settings(), read_file(file)) == settings


def test_a_key_of_endless_parts_is_not_parsed(file):
    file.write_text(f"# {'.' * 200}\n[fit]\nbatch = 8")
    assert read_file(file) == {"fit.batch": 8}
    file.write_text("fit." * 1000 + "batch = 8")
    with pytest.raises(InputError, match="over 100 parts"):
        read_file(file)


@pytest.mark.parametrize("number", ["9" * 5000, "0x" + "f" * 5000], ids=["decimal", "hexadecimal"])
def test_a_number_too_long_for_python(file, number):
    file.write_text(f"[fit]\nbatch = {number}")
    with pytest.raises(InputError, match="not valid TOML"):
        read_file(file)
