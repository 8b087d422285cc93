"""Each game at 360 px by keyboard alone, as a screen reader hears it; then by finger."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from axe import expect_accessible
from proofboard.service import call

NARROW = {"viewport": {"width": 360, "height": 740}}
FOCUSED = "element => element === document.activeElement"
# The arrow key that leads towards a cell, or none once there.
WAY_TO = """cell => {
    const [to, from] = [cell, document.activeElement].map(at => at.getBoundingClientRect());
    if (Math.abs(to.y - from.y) > 1) return to.y < from.y ? "ArrowUp" : "ArrowDown";
    return cell === document.activeElement ? null : to.x < from.x ? "ArrowLeft" : "ArrowRight";
}"""
# Counts what moves, from the first frame on.
MOTIONS = """() => {
    window.motions = 0;
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) { motions++; return animate.apply(this, how) };
    for (const type of ["animationstart", "transitionrun"]) addEventListener(type, () => motions++);
}"""


def link(page, **fields):
    return f"{page}/#{urlencode({'v': 1, **fields})}"


def tab_to(target, key="Tab"):
    target.wait_for(state="attached")
    for _ in range(40):
        if target.evaluate(FOCUSED):
            return
        target.page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {target}")


def skip_header(page):
    """By the page's first link, which must leave the game in the address."""
    page.wait_for_selector("[data-cell]")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert "#v=1" in page.url


def enter_board(page, key="Tab"):
    tab_to(page.locator("[data-cell][tabindex='0']"), key)


def activate(page, name, key="Tab"):
    tab_to(page.get_by_role("button", name=name, exact=True), key)
    page.keyboard.press("Enter")


def choose(page, *cells):
    for name in cells:
        cell = page.locator(f"[data-cell='{name}']")
        for _ in range(40):
            if not (key := cell.evaluate(WAY_TO)):
                break
            page.keyboard.press(key)
        expect(cell).to_be_focused()
        page.keyboard.press("Enter")


def play(page, view, text):
    move = next(move for move in view["moves"] if move["move"] == text)
    grip = min(move["grips"], key=len)
    page.wait_for_selector(".pb-live")
    choose(page, *dict.fromkeys(grip[:1] + grip[-1:]), move["target"])


def hears(page, text):
    regions = page.locator("[aria-live], [role=status]")
    expect(regions.filter(has_text=text).first).to_be_attached()


def drag(page, start, end):
    """With a real touch, which the browser is free to take for a scroll."""
    boxes = [page.locator(f"[data-cell={name}]").first.bounding_box() for name in (start, end)]
    (x0, y0), (x1, y1) = [(b["x"] + b["width"] / 2, b["y"] + b["height"] / 2) for b in boxes]
    screen = page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 4, "touchEnd"]):
        points = [{"x": x0 + (x1 - x0) * step / 4, "y": y0 + (y1 - y0) * step / 4}] * (step < 5)
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_abalone_by_keys_with_no_motion_and_then_by_finger(visit):
    start = "www2/6/7/8/9/8/7/6/bbb1w-0b5w b"
    address = link("abalone/play", opponent="human", position=start)
    page = visit(address, reduced_motion="reduce", has_touch=True, **NARROW)
    moves = page.locator("pb-move-list button")
    page.wait_for_selector(".pb-live")
    page.evaluate(MOTIONS)
    skip_header(page)
    enter_board(page)
    choose(page, "i5")  # not Black's
    choose(page, "a1", "a3")
    hears(page, "Selected: a1 a2 a3.")
    page.keyboard.press("Escape")
    expect(page.locator("[data-cell][aria-pressed=true]")).to_have_count(0)
    played = []
    for move, heard in [("a1a3b2", "Black moves a1 a2 a3"), ("a5b5", "White moves a5")]:
        play(page, call("abalone state", {"position": start, "moves": played}), move)
        hears(page, heard)
        played.append(move)
    play(page, call("abalone state", {"position": start, "moves": played}), "b2b3")
    expect(moves).to_have_text([*played, "b2b3"])
    assert page.evaluate("motions") == 0

    page.emulate_media(reduced_motion="no-preference")
    hears(page, "Black moves b2 b3 b4")
    drag(page, "i5", "h5")
    hears(page, "White moves i5")
    assert page.evaluate("motions") > 0
    play(
        page, call("abalone state", {"position": start, "moves": [*played, "b2b3", "i5h5"]}), "b3b4"
    )
    hears(page, "Black wins by six ejections")
    expect_accessible(page, "pb-play")


def test_a_finger_scrolls_past_the_board_of_an_article(visit):
    page = visit("abalone/rules/", has_touch=True, **NARROW)
    page.locator("[data-cell=c3]").first.evaluate("cell => cell.scrollIntoView({block: 'center'})")
    top = page.evaluate("scrollY")
    drag(page, "c3", "f6")
    page.wait_for_function("top => scrollY > top", arg=top)
    expect(page.locator("pb-diagram").first.get_by_role("button", name="Reset")).to_be_disabled()


def test_gomoku_is_set_up_and_won_by_keys_on_its_largest_board(visit):
    page = visit(link("fr/gomoku/analysis", size=20, moves="a1.t20"), **NARROW)
    expect(page.locator("[data-piece]")).to_have_count(2)
    skip_header(page)
    activate(page, "Éditer")
    choose(page, "j10", "k10", "l10")  # the button is gone, and has left the focus to the board
    hears(page, "l10, pierre noire")
    expect_accessible(page, ".pb-side")
    activate(page, "Analyser")
    expect(page.locator(".pb-proof .pb-seal")).to_be_attached()
    expect(page.locator("[aria-live] .pb-proved").first).to_be_visible()
    expect_accessible(page, ".pb-side")
    for count, point in enumerate(["m10", "n10", "i10"], 1):
        page.wait_for_selector(".pb-live")
        choose(page, point)
        hears(page, point)
        expect(page.locator("pb-move-list button")).to_have_count(count)
    hears(page, "Noir aligne cinq pierres")


def test_a_puzzle_is_failed_and_solved_by_keys(visit):
    puzzles = call("abalone puzzles list", {})["puzzles"]
    puzzle = min((p for p in puzzles if p["goal"] == "win"), key=lambda p: p["plies"])
    page = visit(link("abalone/puzzles", puzzle=puzzle["id"]), **NARROW)
    skip_header(page)
    enter_board(page)

    def attempt(moves, move):
        play(page, call("abalone state", {"position": puzzle["position"], "moves": moves}), move)
        answer = call("abalone puzzles try", {"puzzle": puzzle["id"], "moves": moves, "move": move})
        hears(page, answer["text"])
        return answer

    legal = call("abalone state", {"position": puzzle["position"]})["moves"]
    attempt([], next(m["move"] for m in legal if m["move"] not in puzzle["solutions"]))
    expect_accessible(page, ".pb-attempt")
    activate(page, "Try again")
    enter_board(page, "Shift+Tab")
    moves, answer = [], {"verdict": "correct"}
    while answer["verdict"] == "correct":
        move = call("abalone puzzles hint", {"puzzle": puzzle["id"], "moves": moves})["move"]
        answer = attempt(moves, move)
        moves += [move, answer["reply"]]
    assert answer["verdict"] == "solved"
    expect_accessible(page, ".pb-attempt")


def test_a_hitman_map_is_drawn_and_its_mission_done_by_keys(visit):
    address = link("hitman/editor", rows=2, map="P . S/. . ./")
    page = visit(address, reduced_motion="reduce", **NARROW)
    hears(page, "Not playable yet")
    skip_header(page)
    activate(page, "target")
    enter_board(page, "Shift+Tab")
    choose(page, "(1, 1)")
    hears(page, "(1, 1), target")
    hears(page, "Least final penalty")
    tab_to(page.get_by_role("link", name="Play this map"))
    page.keyboard.press("Enter")
    expect(page.locator("pb-hitman-play [data-cell]")).to_have_count(6)
    page.wait_for_selector(".pb-live")
    skip_header(page)
    activate(page, "Submit the map")
    hears(page, "Map submitted")
    page.keyboard.press("Enter")  # on to phase 2
    hears(page, "Fetch the piano wire")
    page.evaluate(MOTIONS)
    for key in ["Up", "e", "Right", "Right", "e", "Down", "Down", "Left", "Left"]:
        page.keyboard.press(key if key == "e" else f"Arrow{key}")
    hears(page, "Mission accomplished")
    assert page.evaluate("motions") == 0
    expect_accessible(page, ".pb-side")


def test_a_narrow_screens_menu_opens_by_keys_and_is_passed_over_while_shut(visit):
    page = visit("experiments/depth/", reduced_motion="reduce", **NARROW)
    expect(page.get_by_role("link", name="Home")).to_have_count(0)
    activate(page, "Navigation")
    rules = page.locator(".md-sidebar--primary a[href$='abalone/rules/']")
    tab_to(rules)
    assert rules.evaluate("""link => {
        const { x, y, width, height } = link.getBoundingClientRect();
        return link.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }""")
