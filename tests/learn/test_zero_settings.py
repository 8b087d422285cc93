import re
from pathlib import Path

import pytest

from proofboard.core.errors import InputError
from proofboard.learn.zero.settings import Settings
from proofboard.learn.zero.settings_files import (
    changed,
    preset_names,
    read_file,
    read_flags,
    read_preset,
    to_toml,
    values_of,
)

ROOT = Path(__file__).parents[2]


def preset(name):
    return changed(Settings(), read_preset(name))


def test_the_reference_preset_is_the_full_size_recipe():
    recipe = """iterations=200 selfplay.games=200 steps=80 search.simulations=400 root=puct
        c_puct=2.5 noise_alpha=0.2 noise_share=0.25 search.temperature=1 search.temperature_moves=4
        radius=2 capacity=500000 minimum=5000 fit.batch=128 fit.rate=1e-4 warmup=5
        fit.weight_decay=1e-4 gradient_clip=1 huber=0.5 arena.games=50 baseline_games=40
        gating=true promote=0.6 rollback=0.35 top_p=0.6 arena.temperature=1.5"""
    assert read_flags(recipe.split()).items() <= values_of(preset("reference")).items()


@pytest.mark.parametrize("name", preset_names())
def test_printed_settings_read_back_as_windows_saves_them(name, tmp_path):
    settings = changed(preset(name), read_flags([r"opponent=C:\réseau.onnx:nodes=8"]))
    path = tmp_path / "settings.toml"
    path.write_text(to_toml(settings), encoding="utf-8-sig", newline="\r\n")
    assert changed(Settings(), read_file(path)) == settings


def test_flags_as_people_type_them():
    typed = ["Search.C-Puct = 2", "root='Gumbel'", "gating=False", "capacity=5e4"]
    assert read_flags(typed) == {
        "search.c_puct": 2.0,
        "search.root": "gumbel",
        "arena.gating": False,
        "buffer.capacity": 50_000,
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[search]\nsimulatons = 8", "'search.simulatons': did you mean search.simulations"),
        ("[fit]\nradius = 8", "did you mean search.radius"),
        ("games = 8", "needs its section: selfplay.games or arena.games or collect.games"),
        ("[fit]\nbatch = 1.5", "fit.batch must be a whole number, not 1.5"),
        ("[fit]\nbatch = true", "fit.batch must be a whole number"),
        ("[fit]\nrate = nan", "fit.rate must be from"),
        ("[arena]\ngating = 'no'", "arena.gating must be true or false"),
        ("[search]\nroot = 'uct'", "search.root must be puct or gumbel"),
        ("steps = 1\n[fit]\nsteps = 2", "fit.steps is given twice"),
        ("[fit]\nrate = 0,1", "not valid TOML.*line 2"),
        ("version = 2", "version is 2"),
        ("[buffer]\ncapacity = 10", "buffer.minimum .* above buffer.capacity"),
        ("[arena]\nrollback = 0.7", "arena.rollback .* above arena.promote"),
        ("[arena]\ngames = 5", "arena.games must be even"),
        ("[arena]\ngames = 0", "gating needs games"),
        ("[collect]\nleast_plies = 9", "collect.least_plies .* above collect.most_plies"),
    ],
)
def test_a_wrong_setting_is_named(text, message, tmp_path):
    (path := tmp_path / "mine.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        changed(Settings(), read_file(path))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_manual_gives_every_setting_with_its_value_in_each_preset(language):
    page = (ROOT / f"docs-{language}/manual/alphazero.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+\.\w+)` \|([^|]*)\|([^|]*)\|([^|]*)\|", page, re.MULTILINE)
    for column, name in enumerate(["reference", "laptop", "finetune"], 1):
        flags = [f"{row[0]}={(row[column].strip() or row[1]).strip(' `')}" for row in rows]
        assert read_flags(flags) == values_of(preset(name))
    assert read_flags(re.findall(r"--set ([\w.]+=[^\s`]+)", page))
