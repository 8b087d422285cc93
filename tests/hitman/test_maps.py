import pytest
from hypothesis import given
from hypothesis import strategies as st

from proofboard import InputError
from proofboard.hitman import Map, Tile
from proofboard.hitman.maps import shipped_names

CLEAN = "# T Gv\nP C< S\n. . #\n"


def test_the_origin_is_at_the_bottom_left():
    map = Map.parse(CLEAN)
    assert (map[2, 2], map[1, 1], map.find(Tile.SUIT)) == (Tile.GUARD_S, Tile.CIVIL_W, (2, 1))
    assert f"{map}\n" == CLEAN


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.lower(),
        CLEAN.upper(),
        CLEAN.replace(" ", "\t").replace("\n", " \n\n"),
        CLEAN.replace(" ", "\u00a0 "),
        CLEAN.replace(" ", ",").replace("\n", ",,\n") + ",,,\n",
        "My map;;\n" + CLEAN.replace(" ", ";"),
        '"#","T","Gv"\n"P","C<","S"\n".",".","#"',
        "# My map\n3x3, 01/02/2024\n\n" + CLEAN,
        "A small map\n" + CLEAN,
        "# T Gv/P C< S/. . #",
    ],
)
def test_a_map_as_people_save_it(text, tmp_path):
    (tmp_path / "map.txt").write_bytes(text.encode())
    assert Map.read(tmp_path / "map.txt") == Map.parse(text) == Map.parse(CLEAN)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# T Gv\nP G S\n. . #", "row 2, cell 2: unknown cell 'G'"),
        ("X X X\n" + CLEAN, "row 1, cell 1: unknown cell 'X'"),
        (". wall wall\n" + CLEAN, "row 1, cell 2: unknown cell 'wall'"),
        ("..#\n" + CLEAN, "row 1, cell 1: unknown cell '..#'"),
        (".C<Gv\n" + CLEAN, "row 1, cell 1: unknown cell '.C<Gv'"),
        ("#TGv\nPC<S\n..#", "separated by spaces"),
        ("# #\n" + CLEAN, "row 1, cell 3: this row's length is 2"),
        (CLEAN + ". . . .", "row 4, cell 4: this row's length is 4"),
        ("#,T,Gv\nP,,S\n.,.,#", "row 2, cell 2: nothing is written"),
        ("T . .\n" + CLEAN, r"row 2, cell 2: a second target \(T\); the first is in row 1, cell 1"),
        ("T S\n. .", "no piano wire"),
        ("T S\nP .", "row 2, cell 1: Hitman starts here"),
        (" \n", "the map is empty"),
        (". " * 41, "41 x 1 is over the limit of 40 x 40"),
        (". .\n" * 41, "2 x 41 is over the limit"),
    ],
)
def test_a_bad_map_is_refused_with_its_place(text, message):
    with pytest.raises(InputError, match=message):
        Map.parse(text)


@given(st.lists(st.sampled_from([*Tile, " ", " ", "\n", ",", "/", '"', "map"])))
def test_any_text_is_a_map_or_a_named_error(pieces):
    try:
        map = Map.parse("".join(pieces), draft=True)
    except InputError:
        return
    assert Map.parse(str(map), draft=True) == map


def test_the_shipped_maps_are_those_of_the_fact_sheet(shared):
    theirs = {file.stem: Map.read(file) for file in (shared / "hitman/maps").iterdir()}
    assert {name: Map.named(name) for name in shipped_names()} == theirs
