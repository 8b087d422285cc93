import json

from cli.test_engine_commands import run
from cli.test_proof_commands import objects

GAMES = "(;GM[4]PB[Zoé];B[hh];W[aa];B[gh];W[ac];B[ih];W[ae])\n(;GM[4];B[hh];W[hh])\n"


def test_solve_writes_a_certificate_that_verify_accepts(tmp_path):
    file, setup = tmp_path / "proof.json", "f8g8h9h10m3/j6k5l4 w"
    asked = ("gomoku", "solve", setup, "--goal", "vcf", "--json", "--certificate", file)
    for rule, expected in (("renju", [True, False, 3, "i7"]), ("standard", [False, False])):
        (answer,) = objects(run(*asked, "--rule", rule)[1])
        found = [answer[field] for field in ("proved", "aborted", "plies", "move")]
        assert found[: len(expected)] == expected
        assert run("verify", file)[0] == 0
    status, _, error = run("gomoku", "solve", "h8", "--goal", "gain")
    assert (status, error) == (2, "proofboard: unknown goal 'gain'; the goals are: vcf, vct, win\n")


def test_a_file_is_checked_converted_and_reviewed_around_its_bad_game(tmp_path):
    file, output = tmp_path / "games.sgf", tmp_path / "game.psq"
    file.write_text(GAMES, encoding="utf-8-sig", newline="\r\n")
    status, out, _ = run("gomoku", "check", file, "--json")
    (answer,) = objects(out)
    assert (status, answer["games"], answer["valid"], answer["plies"]) == (1, 2, 1, 6)
    assert [(e["game"], e["line"], e["move"]) for e in answer["errors"]] == [(2, 2, "h8")]
    assert run("gomoku", "convert", file, output, "--game", "1")[0] == 0
    assert run("gomoku", "convert", output, "--notation", "moves")[1] == "h8a15g8a13i8a11\n"
    assert run("gomoku", "convert", file, file)[0] == 2
    assert file.read_text(encoding="utf-8-sig") == GAMES
    (review,) = objects(run("gomoku", "review", output, "--json")[1])
    assert (6, "blunder") in [(mark["ply"], mark["kind"]) for mark in review["marks"]]


def test_the_audit_reads_what_list_prints_and_fails_on_a_broken_puzzle(tmp_path):
    listed = objects(run("gomoku", "puzzles", "list", "--rule", "renju", "--json")[1])
    file = tmp_path / "puzzles.jsonl"
    file.write_text(f"{json.dumps(listed[0])}\n{json.dumps(listed[1] | {'solutions': ['a1']})}\n")
    status, out, _ = run("gomoku", "puzzles", "audit", file, "--json")
    found = [(answer["rule"], answer["status"]) for answer in objects(out)]
    assert (status, found) == (1, [("renju", "certified"), ("renju", "wrong solution")])
