import re
import shlex
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_manuals_programs_work(lab, language, capsys):
    page = Path(__file__).parents[2] / f"docs-{language}/manual/lab.md"
    reader, engine = re.findall(r"```python.*?\n(.*?)```", page.read_text("utf-8"), re.DOTALL)

    _, report, _ = lab("selfplay abalone level2 --games 1 --out first.games")
    exec(reader, {})
    assert capsys.readouterr().out.count("\n") == report["positions"]

    Path("first_move.py").write_text(engine)
    outside = f"exec:{shlex.quote(sys.executable)} first_move.py"
    _, answer, _ = lab("match abalone level2 --pairs 1", outside)
    assert (answer["games"], answer["forfeits"]) == (2, [0, 0])
