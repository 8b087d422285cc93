"""Names, tags and comments stay text: in the files that are written, and in a terminal."""

import json
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from proofboard.cli.main import main
from proofboard.service import call

GAMES = {"abalone": ("belgian", ["a1b2", "i5h5"]), "gomoku": ("", ["h8", "i9"])}
# What would close a tag or a comment, or open a move or a game, if it were not escaped.
SYNTAX = [*'"\\[]{}();%\n\r\x85\u2028 é', "1-0", "\n\n", '[Black "x"]', "2. b2c3", ";B[aa]", "(;"]
TEXTS = st.lists(st.sampled_from(SYNTAX), max_size=8).map(lambda parts: f"<{''.join(parts)}>")

# Markup for Rich, and an order to retitle the window, in its 7-bit and 8-bit forms.
NAME = "[red]N[/red]\x1b]0;x\x07\x9d0;x\x9c"
APGN = f'[Variant "belgian"]\n[Notation "Aba-Pro"]\n[Black "{NAME}"]\n\n1. a1b2 {{{NAME}}} *\n'
SGF = "(;GM[4]PB[{0}];B[hh]C[{0}])".format(NAME.replace("]", "\\]"))


def written_then_read(game, notation, name, comment):
    position, moves = GAMES[game]
    notes = {"tags": {"Black": name, "White": name}, "comments": {"1": comment}}
    asked = {"position": position, "moves": moves, "notation": notation}
    read = call(f"{game} read", {"text": call(f"{game} write", asked | notes)["text"]})
    assert read["errors"] == []
    (record,) = read["games"]
    assert (record["moves"], record["result"]) == (moves, "*")
    return record


def letters(text):
    return "".join(text.split())


@pytest.mark.parametrize(
    ("game", "notation"), [("abalone", "aba-pro"), ("gomoku", "sgf"), ("gomoku", "psq")]
)
@given(name=TEXTS, comment=TEXTS)
def test_no_name_or_comment_changes_the_game_that_is_written(game, notation, name, comment):
    record = written_then_read(game, notation, name, comment)
    assert letters(record["tags"]["Black"]) == letters(record["tags"]["White"]) == letters(name)
    if notation != "psq":  # which has no comments
        kept = comment.replace("}", ")") if game == "abalone" else comment
        assert {ply: letters(text) for ply, text in record["comments"].items()} == {
            "1": letters(kept)
        }


@pytest.mark.parametrize(
    ("command", "content"),
    [
        ("abalone review FILE", APGN),
        ("abalone convert FILE", APGN),
        ("gomoku convert FILE", SGF),
        ("gomoku convert FILE --notation psq", SGF),
        ("abalone check FILE", APGN.replace("belgian", NAME)),
        ("gomoku check FILE", SGF.replace("GM[4]PB", "GM")),
        ("hitman plan FILE", f". {NAME} T"),
        ("abalone puzzles audit FILE", json.dumps({"version": NAME, "id": NAME})),
        ("abalone check FILE", None),
        ("match abalone random FILE --pairs 1", None),
        ("match abalone random random --save FILE --checkpoint FILE", None),
    ],
    ids=lambda value: value if value and "FILE" in value else "",
)
def test_a_terminal_is_sent_no_escape_and_no_markup_is_obeyed(
    command, content, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    file = "file.txt" if content else NAME
    if content:
        (tmp_path / file).write_text(content, "utf-8")
    words = [file if word == "FILE" else word for word in command.split()]
    monkeypatch.setattr(sys, "argv", ["proofboard", *words])
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with pytest.raises(SystemExit):
        main()
    shown = "".join(capsys.readouterr())
    assert "[red" in shown.lower()
    assert not set(shown) & set("\x1b\x07\x9d\x9c")
