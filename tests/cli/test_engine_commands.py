import json
import subprocess
import sys

import pytest

import proofboard


def run(*arguments, typed=b""):
    done = subprocess.run(
        [sys.executable, "-m", "proofboard", *arguments], input=typed, capture_output=True
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_info_says_that_the_engine_is_compiled():
    assert json.loads(run("info", "--json")[1]) == {
        "version": proofboard.__version__,
        "compiled": True,
    }


def test_best_gives_the_fields_of_the_contract():
    answer = json.loads(run("abalone", "best", "belgian", "--depth", "3", "--json")[1])
    assert answer.keys() >= {"move", "score", "depth", "nodes", "seconds"}
    assert answer["depth"] == 3


def test_a_dash_answers_each_line_and_a_bad_line_spares_the_others():
    lines = "\ufeffStandard\r\n\r\nnowhere\r\n belgian \r\n".encode()
    status, out, error = run("abalone", "perft", "-", "--depth", "2", "--json", typed=lines)
    assert [json.loads(line)["nodes"] for line in out.splitlines()] == [1936, 2692]
    assert status == 2
    assert error.startswith("proofboard: line 3: 'nowhere'")


@pytest.mark.parametrize(
    ("arguments", "typed", "cause"),
    [
        (["perft", "belgian"], b"", "--depth"),
        (["perft", "belgian", "--depth", "-1"], b"", "depth must be"),
        (["perft", "-", "--depth", "1"], "belgian".encode("utf-16"), "UTF-8"),
        (["best", "5/6/7\n[red] b"], b"", "9 rows"),
        (["best", "belgian", "--seconds", "soon"], b"", "--seconds"),
        (["best", "belgian", "--moves", "a1b2 a1b2"], b"", "ply 2: a1b2 is illegal"),
    ],
)
def test_bad_input_exits_2_with_one_line(arguments, typed, cause):
    status, out, error = run("abalone", *arguments, typed=typed)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_a_game_in_the_terminal_survives_mistakes_and_ends():
    typed = b"undo\ne5e6\nb1b2\nundo\nhint\nC5C6\n"
    position = "w4/6/7/8/9/8/4bbw/b5/5-0b5w b"
    status, out, _ = run("abalone", "play", position, "--depth", "2", typed=typed)
    assert status == 0
    for said in ["no move to take back", "no black marble on e5", "White plays", "Try c5c6."]:
        assert said in out
    assert out.endswith("Black wins (ejections).\nMoves: c5c6\n")
