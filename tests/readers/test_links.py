"""The front end's reader of links, run by Node, and the engine on what it hands over."""

import json
import subprocess
from pathlib import Path

import pytest
from hypothesis import given

from readers.damage import clear_errors, damaged, many, run

SITE = Path(__file__).parents[2] / "site"
READER = """
import { createInterface } from "node:readline";
import { Study } from "./src/analysis/study";
import { readActions, readMap, readPhase } from "./src/hitman/link";
import { Link } from "./src/ui/link";

createInterface({ input: process.stdin }).on("line", (line) => {
  globalThis.location = { hash: `#${JSON.parse(line)}` };
  const link = Link.read();
  if (!link) return console.log("null");
  const study = Study.read(link, "belgian", {});
  const walk = { map: readMap(link, "course"), phase: readPhase(link, 2) };
  walk.actions = readActions(link);
  console.log(JSON.stringify({ game: study.record, walk, problem: link.problem }));
});
"""
PAGE = """Object.assign(globalThis, {
  document: { documentElement: { lang: "en" }, createTreeWalker() {} },
  location: { hash: "" },
  addEventListener() {},
});"""
STUDY = 'v=1&moves=a1b2.a5b5&branches=1.g4g5f4&line=1&ply=2&tags={"Black":"A"}&comments={"1":"b"}'
WALK = "v=1&rows=3&map=T+.%2FP+S%2F.+.%2F&phase=1&actions=mrl"


@pytest.fixture(scope="module")
def read():
    bundler = SITE / "node_modules/.bin/esbuild"
    options = ["--bundle", "--platform=node", "--loader=ts", f"--banner:js={PAGE}"]
    program = subprocess.check_output([bundler, *options], input=READER, cwd=SITE, text=True)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(["node", "-e", program], **pipes) as node:

        def ask(text):
            print(json.dumps(text), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield ask


def test_good_links_are_read(read):
    assert read(STUDY)["game"]["moves"] == ["a1b2", "g4g5f4"]
    walk = {"map": "T ./P S/. ./", "phase": 1, "actions": ["move", "turn_clockwise"]}
    assert read(WALK[:-1])["walk"] == walk


@many
@given(damaged(STUDY, WALK))
def test_a_damaged_link_gives_a_short_sentence_or_data_that_the_engine_judges(read, text):
    if found := read(text):
        assert len(found["problem"]) < 200
        with clear_errors():
            run("abalone write", **found["game"])
        with clear_errors():
            run("hitman state", **found["walk"])


def test_a_link_over_the_limit_is_not_read(read):
    found = read(STUDY + "&" * 160_000)
    assert "limit of 16 kB" in found["problem"]
    assert found["game"]["moves"] == []
