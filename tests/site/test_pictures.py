"""A position saved as an image."""

import io
from xml.etree import ElementTree

import pytest
from PIL import Image

from proofboard.service import call

SVG = "{http://www.w3.org/2000/svg}"
NO_ENGINE = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }"


def save(page, format):
    with page.expect_download() as download:
        page.get_by_role("button", name=f"{format.upper()} image").click()
    assert download.value.suggested_filename.endswith(f"-position.{format}")
    return download.value.path().read_bytes()


def open_without_engine(visit, site, path):
    page = visit("404.html", color_scheme="dark")
    page.add_init_script(NO_ENGINE)
    page.goto(site + path)
    return page


def brightness(image, drawing, point):
    """Of the PNG, at a point of the SVG."""
    left, top, width, height = map(float, drawing.get("viewBox").split())
    x, y = (point[0] - left) / width * image.width, (point[1] - top) / height * image.height
    return image.convert("L").getpixel((round(x), round(y)))


@pytest.mark.parametrize("path", ["abalone/analysis/", "gomoku/play/", "hitman/editor/"])
def test_an_image_stands_alone(visit, site, path):
    page = open_without_engine(visit, site, path)
    if path.startswith("gomoku"):
        page.locator("[data-cell=h8]").click()
    drawing = ElementTree.fromstring(save(page, "svg"))
    assert drawing.tag == f"{SVG}svg"
    assert drawing.get("aria-label") == page.locator(".pb-cells").get_attribute("aria-label")
    used = {node.get("href") for node in drawing.iter(f"{SVG}use")}
    assert used
    assert used <= {f"#{node.get('id')}" for node in drawing.iter()}
    pieces = [node for node in drawing.iter() if node.get("data-piece")]
    assert len(pieces) == page.locator("[data-piece]").count() > 0
    assert all("px" not in piece.get("transform") for piece in pieces)
    image = Image.open(io.BytesIO(save(page, "png")))
    assert (image.format, max(image.size)) == ("PNG", 1200)
    assert image.convert("RGBA").getpixel((0, 0)) == (0xFA, 0xF6, 0xEE, 255)  # in either scheme


def test_an_image_is_turned_as_the_board_is_and_leaves_out_the_selection(visit, site):
    page = open_without_engine(visit, site, "abalone/play/")
    page.get_by_role("button", name="Flip").click()
    page.locator("[data-cell=a1]").click()
    text = save(page, "svg")
    assert b"pb-selected" not in text
    drawing, image = ElementTree.fromstring(text), Image.open(io.BytesIO(save(page, "png")))
    view = call("abalone state", {"position": "belgian"})
    cells = view["surface"]["cells"]
    for cell, color in view["pieces"].items():
        x, y = cells[cell]
        assert (brightness(image, drawing, (-x, -y)) > 128) == (color == "white"), cell
    (corner,) = [node for node in drawing.iter() if node.get("data-piece") == "a1"]
    assert corner.get("transform").startswith(
        "translate({}, {})".format(*(-at for at in cells["a1"]))
    )
