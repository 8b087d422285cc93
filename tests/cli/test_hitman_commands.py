import json

from cli.test_engine_commands import run

TINY = "T ./P S/. ."


def test_plan_takes_a_name_a_file_or_standard_input(tmp_path):
    code, drawn, _ = run("hitman", "generate", "--seed", "3", "--width", "5")
    file = tmp_path / "my map.txt"
    file.write_text(drawn)
    piped = json.loads(run("hitman", "plan", "-", "--json", typed=drawn.encode("utf-8-sig"))[1])
    assert (code, piped["optimal"]) == (0, True)
    assert json.loads(run("hitman", "plan", str(file), "--json")[1])["actions"] == piped["actions"]
    assert "penalty      46" in run("hitman", "plan", "course")[1]


def test_a_bad_map_exits_with_2_and_an_impossible_one_with_1():
    code, out, error = run("hitman", "plan", "-", typed=b"T P S\n. x .")
    assert (code, out, error.count("\n")) == (2, "", 1)
    assert "row 2, cell 2" in error
    code, out, _ = run("hitman", "plan", ". S # P/. T # .")
    assert code == 1
    assert "out of reach" in out


def test_pddl_writes_three_files(tmp_path):
    assert run("hitman", "pddl", TINY, str(tmp_path))[0] == 0
    assert {file.stem for file in tmp_path.iterdir()} == {"domain", "problem", "plan"}


def test_a_mission_in_the_terminal():
    typed = b"f jump\nhint\nr\nundo\nF take f kill\nrrff\n"
    code, out, _ = run("hitman", "play", TINY, typed=typed)
    assert code == 0
    assert "unknown action 'jump'" in out
    assert "Try move. The best finish from here totals 8." in out
    assert "Mission done, for a penalty of 8. The optimum is 8." in out


def test_phase_1_in_the_terminal_shows_only_what_was_seen():
    out = run("hitman", "play", "--phase", "1", typed=b"hint\nr\nsubmit\n")[1]
    fog, truth = out.split("\n> . . . S Gv")
    assert "Gv" not in fog
    assert "Try " in fog
    assert "You saw 5 cells of 42: 9 points." in truth


def test_the_audit_rejects_a_wrong_par(tmp_path):
    first, second = run("hitman", "puzzles", "list", "--json")[1].splitlines()[:2]
    file = tmp_path / "puzzles.jsonl"
    file.write_text(f"{first}\n{json.dumps(json.loads(second) | {'par': 1})}\n")
    code, out, _ = run("hitman", "puzzles", "audit", str(file), "--json")
    assert code == 1
    assert [json.loads(line)["status"] for line in out.splitlines()] == ["certified", "wrong par"]
