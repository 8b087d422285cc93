"""Gomoku's nets in the browser: as players, as heat maps, and as the reader's own files."""

import re

import pytest
from playwright.sync_api import Error, expect

from axe import expect_accessible
from export.browser import call_in
from proofboard.gomoku.zero.loading import SHIPPED
from proofboard.service import call

SQUARES = "all => Object.fromEntries(all.map(at => [at.dataset.heat, at.textContent.trim()]))"


def squares(page):
    return page.locator("[data-heat]").evaluate_all(SQUARES)


def test_a_net_is_fetched_when_it_is_chosen_and_again_after_a_failure(visit):
    def still_on_its_way(route):
        page.wait_for_timeout(2000)
        route.continue_()

    page, asked = visit("gomoku/rules/", expected="ERR_FAILED"), []
    page.context.on("request", lambda request: asked.append(request.url))
    rollouts = {"position": "e5d4", "size": 9, "player": "mcts", "rule": "renju"}
    native = call("gomoku best", rollouts)
    assert call_in(page, "gomoku best", rollouts) | {"seconds": 0} == native | {"seconds": 0}
    assert asked
    assert not [url for url in asked if "/lazy/ort" in url or ".onnx" in url]

    opening = {"position": "h8i9j10h9", "player": "zero", "nodes": 24}
    page.context.route("**/ort-wasm*", lambda route: route.abort(), times=1)
    page.context.route("**/zero15.onnx*", still_on_its_way)
    with pytest.raises(Error, match="could not be downloaded"):
        call_in(page, "gomoku best", opening)
    found, native = call_in(page, "gomoku survey", opening), call("gomoku survey", opening)
    for point, share in native["policy"].items():
        assert found["policy"].get(point, 0) == pytest.approx(share, abs=0.03)
    assert call_in(page, "gomoku best", opening)["nodes"] == 24
    fetches = [sum(name in url for url in asked) for name in ("ort-wasm", "zero15.onnx")]
    assert fetches == [2, 1]  # only what failed is fetched again

    before = len(asked)
    for name in ("absent.onnx", "../pysat.zip", "constructor"):
        with pytest.raises(Error, match="cannot find the net"):
            call_in(page, "gomoku best", opening | {"player": f"zero:net={name}"})
    assert not asked[before:]


def test_the_search_is_wound_back_without_the_engine_and_follows_a_move(visit):
    page = visit("gomoku/alphazero/", viewport={"width": 360, "height": 740})
    favourite = page.locator(".pb-moves tbody th").first.inner_text()
    policy = squares(page)
    assert int(policy[favourite]) == max(int(label or 0) for label in policy.values())
    point = page.locator(f"[data-cell={favourite}]")
    expect(point).to_have_accessible_name(f"{favourite}, empty, policy {policy[favourite]}%")
    page.get_by_role("slider", name="Simulations").press("ArrowRight")
    expect(point).to_have_accessible_name(f"{favourite}, empty, 1 visit")
    assert squares(page) == {favourite: "1"}
    page.get_by_role("button", name="Visits", exact=True).click()
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", "400")
    assert not [worker for worker in page.workers if worker.url.endswith("/worker.js")]
    expect_accessible(page, "pb-survey")

    page.get_by_role("button", name="Policy", exact=True).click()
    point.click()
    expect(page.locator(".pb-survey .pb-note")).to_contain_text("Value for White")
    assert favourite not in squares(page)
    page.get_by_role("button", name="Reset").click()
    expect(page.locator(".pb-survey .pb-note")).to_contain_text("Value for Black")
    assert squares(page) == policy


def test_the_lab_plays_the_readers_file_and_names_a_damaged_one(visit):
    def offer(name, content, player=None):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_label("First player")).to_have_value(player or f"./{name}")

    page = visit("gomoku/lab/#v=1&size=9&first=cnn_v3.onnx&second=zero-nucleus&pairs=1&sprt=none")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("alert").first).to_have_text("this net plays on 15x15, not on 9x9")
    offer("cut.onnx", SHIPPED[9].read_bytes()[:9000])
    page.get_by_role("button", name="New match").click()
    expect(page.get_by_role("alert").first).to_contain_text("cut.onnx is damaged")
    player = "./Zoé's <net> $(id)_.onnx"
    offer("Zoé's <net> $(id)\u202e.onnx", SHIPPED[9].read_bytes(), player)
    assert "first" not in page.url
    page.get_by_role("button", name="New match").click()
    expect(page.locator(".pb-status")).to_have_text("Match over")
    expect(page.locator(".pb-games li")).to_have_count(2)
    expect(page.locator("pb-lab code")).to_contain_text(r"'./Zoé'\''s <net> $(id)_.onnx' zero")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export the games").click()
    assert re.fullmatch(r"gomoku-[\w.]+-zero-nucleus-\d+\.sgf", download.value.suggested_filename)
    games = call("gomoku read", {"text": download.value.path().read_text("utf-8")})["games"]
    assert [game["tags"]["Black"] for game in games] == [player, "zero-nucleus"]
    expect_accessible(page, "pb-lab > :not(pb-board)")


def test_zero_replies_on_the_play_page_and_shows_its_heat_map_in_analysis(visit, site):
    page = visit("fr/gomoku/play/#v=1&size=9&opponent=zero-nucleus&moves=e5")
    expect(page.locator("[data-piece]")).to_have_count(2)
    page.goto(f"{site}fr/gomoku/analysis/#v=1&size=9&moves=e5.d4&ply=2")
    page.get_by_label("Avis du moteur").uncheck()
    page.get_by_label("Carte de chaleur du réseau").check()
    expect(page.locator(".pb-survey .pb-note")).to_contain_text("Valeur pour Noir")
    assert squares(page)
    assert not {"e5", "d4"} & squares(page).keys()
    page.get_by_role("combobox", name="Taille").select_option("11")
    expect(page.locator(".pb-heat, [data-heat]")).to_have_count(0)
