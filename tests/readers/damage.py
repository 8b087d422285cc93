"""Damages good input in the ways that typing, pasting and disks do, and judges the refusals."""

import json
from contextlib import contextmanager

from hypothesis import settings
from hypothesis import strategies as st

from proofboard import InputError
from proofboard.service import Job

many = settings(max_examples=2 * settings().max_examples)

ODD_TEXTS = [
    *' \n\t\r\0\x1b\x85\u2028\ufeff\u00a0"\\/()[]{},;:.=#*-+%é²٣İ',
    *("0", "-1", "9", "41", "1e999", "nan", "9" * 20, "9" * 5000, "x" * 2000, "a1", "t20", "z0"),
]
ODD_VALUES = [
    *(None, True, 0, -1, 1, 7, 401, 2**31, 2**64, -(10**30), 0.5, 1e308, float("nan")),
    *("", " ", "x", "3", "\0", "\ud800", "x\n" * 1000, "defend", "threat", "win", "gomoku"),
    *([], [None], ["x"], [[]], [0, 1e308], {}, {"x": None}, {"1": "\ud800"}, {"e5": []}),
]
LUCK = st.randoms(use_true_random=True)  # seeded by Hypothesis, but even, and quicker to draw from


def damaged(*samples):
    """One of the samples, texts or bytes, after up to three slips."""
    return LUCK.map(lambda luck: _slipped(luck.choice(samples), luck))


def damaged_json(*samples):
    """The same, or with one value, at any depth, replaced by an odd one."""
    odd = LUCK.map(lambda luck: json.dumps(altered(luck.choice(samples), luck)))
    return odd | damaged(*map(json.dumps, samples))


def _slipped(data, luck):
    for _ in range(luck.choice([1, 1, 1, 2, 3])):
        at, source = luck.randint(0, len(data)), luck.randint(0, len(data))
        odd = luck.choice(ODD_TEXTS) if isinstance(data, str) else luck.randbytes(1)
        piece = luck.choice([odd, data[source : source + luck.choice([0, 1, 1, 2, 12])]])
        lost = luck.choice([len(piece)] * 5 + [0, 0, 1, 5, len(data)])
        data = data[:at] + piece + data[at + lost :]
    return data


def altered(data, luck):
    if not isinstance(data, dict | list) or not data or luck.random() < 0.1:
        return luck.choice(ODD_VALUES)
    key, twin = luck.choice(list(data) if isinstance(data, dict) else range(len(data))), data.copy()
    twin[key] = altered(data[key], luck)
    return twin


def assert_clear(error, in_french=True):
    assert isinstance(error, InputError)
    for message in error.en, error.fr:
        assert 10 < len(message) < 700
        assert message.replace("\u00a0", " ").isprintable()
    assert not in_french or error.fr != error.en


@contextmanager
def clear_errors(in_french=True):
    """The block succeeds, or is refused in one short line."""
    try:
        yield
    except InputError as error:
        assert_clear(error, in_french)


def run(name, slices=20, **arguments):
    """An operation's answer, or None if it is still at work after a few slices."""
    job = Job(name, arguments)
    if any(job.run(0) for _ in range(slices)):
        json.dumps(job.result, allow_nan=False)  # as the browser must
    return job.result
