import json
from pathlib import Path

import pytest

from surface.surface import surface

RELEASED = json.loads(Path(__file__).with_name("released.json").read_text(encoding="utf-8"))


def positional(parameters):
    return parameters[: parameters.index("*")] if "*" in parameters else parameters


def still_works(old, new):
    """Whether every call that fitted the old parameters fits the new ones, and means the same."""
    if old is None or new is None:
        return old == new
    old_names, new_names = ([p.partition("=")[0] for p in positional(ps)] for ps in (old, new))
    kept = {*new, *(parameter.partition("=")[0] for parameter in new), "*"}
    required = {parameter for parameter in new if "=" not in parameter}
    return new_names[: len(old_names)] == old_names and kept >= set(old) and required <= {*old, "*"}


@pytest.mark.parametrize(
    ("new", "works"),
    [
        ("a b=1 * c=2", True),
        ("a=0 b=1 c=2 * d=3", True),
        ("a d=3 b=1 * c=2", False),
        ("a b=5 * c=2", False),
        ("a * b=1 c=2", False),
        ("a b=1", False),
        ("a b=1 * c=2 d", False),
    ],
)
def test_parameters_may_be_added_but_not_moved_changed_or_required(new, works):
    assert still_works(["a", "b=1", "*", "c=2"], new.split()) is works


def test_all_that_was_released_can_still_be_called_in_the_same_way():
    now = surface()
    assert RELEASED.keys() - now.keys() == set()
    assert {
        name: now[name] for name in RELEASED if not still_works(RELEASED[name], now[name])
    } == {}
