import csv
import re
from urllib.parse import parse_qs, urlencode, urlsplit

from playwright.sync_api import expect

from axe import expect_accessible
from proofboard.service import call

# White wins in 3 plies, with d4d3 alone.
WON = "5/6/2w2w1/3w1w2/1ww1bbw2/bw1wbw2/2bbb2/2bb2/5-5b4w w"
MARKUP = "<img src=x onerror=alert(1)>"
GAMES = f"""[Black "{MARKUP}"]
[White "Zoé"]
[Variant "belgian"]
[Notation "Aba-Pro"]

1. a1b2 {{{MARKUP}}} i5h5 *

[Variant "belgian"]
[Notation "Aba-Pro"]

1. e5e6 *

[Variant "belgian"]
[Notation "Aba-Pro"]

1. i9h8 *
"""
HOLD_HASHCHANGE = """addEventListener("hashchange",
    (event) => event.isTrusted && event.stopImmediatePropagation())"""


def link(**fields):
    return f"abalone/analysis/#{urlencode({'v': 1, **fields})}"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def lists(page, *moves):
    expect(page.locator("pb-move-list button")).to_have_text(list(moves))


def upload(page, content):
    file = {"name": "games.apgn", "mimeType": "text/plain", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_back_is_not_undone_by_a_late_answer_of_the_engine(visit):
    page = visit("404.html")
    page.add_init_script(HOLD_HASHCHANGE)
    page.goto(page.url.replace("404.html", "abalone/analysis/"))
    upload(page, GAMES.encode())
    lists(page, "a1b2", "i5h5")
    page.locator("pb-game-loader select").first.select_option("1")
    lists(page, "i9h8")
    page.go_back()
    press(page, "Forward")  # the page still shows the later game, and asks the engine about it
    expect(page.locator("[data-piece=i9]")).to_have_count(0)
    page.evaluate("dispatchEvent(new Event('hashchange'))")
    lists(page, "a1b2", "i5h5")


def test_files_variations_export_and_links(visit):
    page = visit("abalone/analysis/")
    upload(page, GAMES.replace("\n", "\r\n").encode("utf-8-sig"))
    lists(page, "a1b2", "i5h5")
    expect(page.locator("pb-game-loader")).to_contain_text("Games read: 2. Rejected: 1.")
    expect(page.locator("pb-game-loader [role=alert]")).to_contain_text("game 2")
    press(page, "Forward")
    expect(page.locator(".pb-title")).to_have_text(f"{MARKUP} – Zoé")
    expect(page.locator(".pb-comment")).to_have_text(MARKUP)
    expect(page.locator("pb-game-loader option").first).to_contain_text(MARKUP)
    expect_accessible(page, "pb-analysis > :not(pb-board)")

    upload(page, GAMES.encode("latin-1"))
    expect(page.locator("pb-game-loader [role=alert]")).to_contain_text("games.apgn is not UTF-8")
    expect(page.locator("pb-game-loader")).not_to_contain_text("Games read")
    lists(page, "a1b2", "i5h5")
    page.get_by_label("encoding").select_option("windows-1252")
    expect(page.locator("pb-game-loader")).to_contain_text("Games read: 2.")
    press(page, "Forward")

    page.get_by_label("Type a move").fill("A5B5")
    page.keyboard.press("Enter")
    lists(page, "a1b2", "a5b5")
    with page.expect_download() as download:
        press(page, "Download")
    (game,) = call("abalone read", {"text": download.value.path().read_text("utf-8")})["games"]
    assert (game["moves"], game["comments"]) == (["a1b2", "i5h5"], {"1": MARKUP})
    assert game["variations"] == [{"ply": 2, "move": "a5b5"}]
    assert game["tags"]["White"] == "Zoé"

    page.locator("pb-game-loader select").first.select_option("1")
    lists(page, "i9h8")
    page.go_back()
    lists(page, "a1b2", "a5b5")

    page.click("a.pb-language")
    lists(page, "a1b2", "a5b5")
    press(page, "Supprimer")
    lists(page, "a1b2", "i5h5")
    expect(page.locator(".pb-comment")).to_have_text(MARKUP)
    page.keyboard.press("ArrowRight")
    expect(page.locator("pb-move-list [aria-current=true]")).to_have_text("i5h5")


def test_a_review_marks_the_missed_win_and_the_solver_proves_it(visit):
    moves = ["g5h5", "b3a3"]
    review = call("abalone review", {"position": WON, "moves": moves})
    missed = review["marks"][0]
    page = visit(link(position=WON, moves=".".join(moves), review=1))
    expect(page.locator(".pb-graph i")).to_have_count(len(review["marks"]))
    expect(page.locator("pb-move-list button").first).to_contain_text("g5h5 ?")
    press(page, "Next one")
    remark = page.locator("[data-kind=mistake]").first
    expect(remark).to_contain_text(missed["text"])
    remark.get_by_role("button").first.click()
    lists(page, *missed["line"])

    page.locator(".pb-graph").click(position={"x": 2, "y": 9})
    proof = call("abalone annotate", {"position": WON})["annotations"][0]
    expect(page.locator(".pb-proofs .pb-proved")).to_contain_text(proof["text"])
    expect(page.locator(".pb-arrow")).to_have_class(re.compile("pb-proof"))
    expect(page.locator(".pb-score b")).to_have_text("−∞")


def test_a_damaged_link_the_editor_and_pasting(visit):
    page = visit(link(position="belgian", moves="a1b2.zz.i5h5"))
    lists(page, "a1b2")
    expect(page.locator(".pb-side")).to_contain_text("This link is damaged: ply 2")
    for branches, cause in [("x.a5b5", "“branches” cannot be"), ("999_" * 60, "50,000 plies")]:
        address = link(moves="a1b2" + ".z" * 1000, branches=branches.strip("_"))
        page.evaluate("hash => { location.hash = hash }", address.partition("#")[2])
        expect(page.locator(".pb-side")).to_contain_text(cause)
    expect(page.locator(".pb-arrow")).to_have_class(re.compile("pb-opinion"))

    press(page, "Edit")
    page.click("[data-cell=e5]")
    expect(page.locator(".pb-editor")).to_contain_text("14 at most")
    page.get_by_label("Start from").select_option("empty")
    for cell in "e7", "e8", "a1", "a1":
        page.click(f"[data-cell={cell}]")
    press(page, "White")
    page.click("[data-cell=e9]")
    page.get_by_label("Black’s score").select_option("5")
    page.locator(".pb-editor").get_by_label("To move").select_option("black")
    press(page, "Analyse")
    expect(page.locator(".pb-proofs .pb-proved")).to_contain_text("e7e8")
    assert parse_qs(urlsplit(page.url).fragment)["position"] == ["5/6/7/8/6bbw/8/7/6/5-0b5w b"]

    box = page.get_by_label("Paste games")
    box.fill("Belgian")
    press(page, "Load")
    expect(page.locator("[data-piece]")).to_have_count(28)
    box.fill("1. a1b2 i5h5??")
    press(page, "Load")
    lists(page, "a1b2", "i5h5??")
    for text, cause in [("  ", "nothing to load"), (WON.replace("/6/", "/7/"), "row h covers 7")]:
        box.fill(text)
        press(page, "Load")
        expect(page.locator("pb-game-loader [role=alert]")).to_contain_text(cause)
        lists(page, "a1b2", "i5h5??")
    page.get_by_label("Opening explorer").check()
    expect(page.locator(".pb-book button").first).to_have_text("a1b2")


def test_a_finished_game_leads_to_its_review(visit):
    line = call("abalone annotate", {"position": WON})["annotations"][0]["line"]
    page = visit(
        link(position=WON, moves=".".join(line), opponent="human").replace("analysis", "play")
    )
    page.get_by_role("link", name="Review the game").click()
    expect(page.locator("pb-analysis")).to_contain_text("Proved mistakes: Black 0, White 0")
    lists(page, *line)


def test_a_file_is_shown_under_its_own_rule_whichever_was_on_show(visit, shared):
    with (shared / "gomoku/psq/index.tsv").open(encoding="utf-8") as index:
        rows = list(csv.DictReader(index, delimiter="\t"))
    page = visit("gomoku/analysis/")
    for row in [*rows, rows[0]]:
        page.locator("input[type=file]").set_input_files(shared / "gomoku/psq" / row["file"])
        (game,) = call("gomoku read", {"text": (shared / "gomoku/psq" / row["file"]).read_text()})[
            "games"
        ]
        lists(page, *game["moves"])
        assert len(game["moves"]) == int(row["stones"])
        expect(page.locator(".pb-rules")).to_contain_text(f"{row['rule'].title()} · 15")
    with page.expect_download() as download:
        press(page, "Download")
    assert "RU[4]" in download.value.path().read_text("utf-8")


def test_a_study_is_annotated_reshaped_saved_and_shared(visit):
    page = visit("gomoku/analysis/#v=1&moves=h8.h9.i9&branches=1.i9.i7&ply=2")
    lists(page, "h8", "h9", "i9")
    page.keyboard.press("ArrowDown")
    lists(page, "h8", "i9", "i7")
    page.locator(".pb-notes summary").click()
    page.get_by_role("textbox", name="Comment").fill(MARKUP)
    page.get_by_role("combobox", name="Mark").select_option("!")
    press(page, "Make main line")
    press(page, "End")
    expect(page.locator(".pb-rules")).to_contain_text("I7 Hogetsu")
    expect(page.locator(".pb-caption")).to_have_count(3)
    press(page, "Delete")
    lists(page, "h8", "i9!")
    press(page, "Undo the deletion")
    lists(page, "h8", "i9!", "i7")
    press(page, "New study")
    lists(page)
    page.reload()
    page.locator(".pb-study").click()
    lists(page, "h8", "i9!", "i7")
    with page.expect_download() as download:
        press(page, "Export all")
    (game,) = call("gomoku read", {"text": download.value.path().read_text("utf-8")})["games"]
    assert (game["comments"], len(game["variations"])) == ({"2": MARKUP}, 2)
    lists(visit(page.url[page.url.index("gomoku/") :]), "h8", "i9!", "i7")


def test_a_tree_too_big_for_a_link_outlives_a_reload(visit, shared):
    page = visit("gomoku/analysis/")
    upload(page, (shared / "gomoku/sgf/yamaguchi_opening_tree.sgf").read_bytes())
    page.locator(".pb-fork").get_by_role("button", name="h8").click()
    expect(page.locator(".pb-study")).to_contain_text("15,538")
    page.wait_for_url(re.compile("moves=h8"))
    page.reload()
    expect(page.locator(".pb-fork")).to_have_count(2)
    expect(page.locator(".pb-caption").first).to_be_attached()


def test_a_resigned_game_keeps_its_ending_and_its_mistakes_are_retried_on_a_phone(visit):
    game = "opponent=level1&side=white&resigned=white&moves=h8.i9.i8.a1.g8.a3.j8"
    page = visit(f"gomoku/play/#v=1&{game}", viewport={"width": 360, "height": 740})
    page.get_by_role("link", name="Review the game").click()
    page.get_by_role("button", name="Turning point").click()
    expect(page.locator(".pb-doubt")).to_contain_text("was better")
    with page.expect_download() as download:
        press(page, "Download")
    (read,) = call("gomoku read", {"text": download.value.path().read_text("utf-8")})["games"]
    tags = [read["tags"][name] for name in ("Black", "White", "Result", "Termination")]
    assert tags == ["Proofboard level1", "Human", "1-0", "resignation"]
    assert re.fullmatch(r"\d{4}\.\d\d\.\d\d", read["tags"]["Date"])
    page.locator(".pb-heat").scroll_into_view_if_needed()
    expect(page.locator("pb-board")).to_be_in_viewport(ratio=0.95)
    press(page, "Retry my mistakes")
    page.get_by_label("Type a move").fill("o1")
    page.keyboard.press("Enter")
    expect(page.locator(".pb-retry")).to_contain_text("o1 is a mistake too")
    press(page, "Show the answer")
    expect(page.locator(".pb-arrow")).to_have_count(1)
