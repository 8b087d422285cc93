"""What stands on the floor, in a cell 100 wide. Each kind has a shape as well as a colour."""

from proofboard.hitman.tiles import CIVILIANS, GUARDS, Heading, Tile

RED, GREEN, BLUE, TEAL, AMBER = "#c62d1c", "#2c7a35", "#1563c4", "#087a72", "#b26a00"
FLOOR, FOG = "#f5eedf", "#454e62"

_NAVY, _MINT, _PLUM, _BLACK, _MIST = "#1d3c78", "#a9dfa0", "#7b3fa8", "#141418", "#c3cbdc"
_SHIELD = "M0-21 17-15V1Q17 15 0 23Q-17 15-17 1V-15Z"
_STAR = "M0-12 3-4 11-4 5 2 7 10 0 5-7 10-5 2-11-4-3-4Z"
_BUST = "M0-21a10 10 0 1 0 .1 0ZM-17 18Q-17 2 0 2T17 18Z"
_TILE = '<rect x="-50" y="-50" width="100" height="100"'
_SLASH = f'<path d="M-22 22 22-22" stroke="{FOG}" stroke-width="13"/><path d="M-22 22 22-22"'


def angle(heading: int) -> int:
    """On screen, in degrees clockwise from east."""
    return 90 * (heading - Heading.E)


def kind(tile: Tile) -> str:
    return tile.name.lower()


def _disc(fill: str, rim: str = "#fff") -> str:
    shadow = '<circle cy="4" r="36" opacity=".25"/>'
    return f'{shadow}<circle r="33" fill="{fill}" stroke="{rim}" stroke-width="4"/>'


def _nose(fill: str, degrees: int = 0, rim: str = "#fff") -> str:
    return (
        f'<path d="M20-29 58 0 20 29Z" transform="rotate({degrees})" fill="{fill}" stroke="{rim}" '
        'stroke-width="3" stroke-linejoin="round"/>'
    )


def _query(size: int, x: int = 0, y: int = 0, ink: str = "#fff") -> str:
    return f'<text x="{x}" y="{y}" dy=".35em" font-size="{size}" fill="{ink}">?</text>'


def _hitman(jacket: str, tie: str) -> str:
    return f'{_disc(jacket, _BLACK)}<path d="M-17-26Q0-35 17-26L0 27Z" fill="#fff"/>{tie}'


_GUARD = f'{_disc(_NAVY)}<path d="{_SHIELD}" fill="#ffd35c"/><path d="{_STAR}" fill="{_NAVY}"/>'
_CIVILIAN = f'{_disc(_MINT, GREEN)}<path d="{_BUST}" fill="#174d1e"/>'
_DOUBT = _query(34, 36, 33)

SPRITES = {
    **{kind(tile): _nose(_NAVY, angle(tile.heading)) + _GUARD for tile in GUARDS},
    **{kind(tile): _nose(GREEN, angle(tile.heading)) + _CIVILIAN for tile in CIVILIANS},
    kind(Tile.WALL): f'{_TILE} fill="#9a6450"/><path d="M-50 0h50v25h-50zM-25-25h50v25h-50z'
    'M0-50h50v25h-50z" fill="#a8715a"/><path d="M-50-48.5h100m-100 24h100m-100 25h100m-100 25h100'
    'M0-50v25M-25-25v25M25-25v25M0 0v25M-25 25v25M25 25v25M-49-50v25M-49 0v25" stroke="#6b4031" '
    'stroke-width="3"/>',
    kind(Tile.TARGET): f'{_disc("#fff", RED)}<g fill="none" stroke="{RED}" stroke-width="7">'
    '<circle r="32"/><circle r="17"/><path d="M0-45v20M0 45v-20M-45 0h20M45 0h-20"/>'
    '<circle r="3"/></g>',
    kind(Tile.SUIT): f'<path d="M-12-35-33-26-42 22-29 25-25 0V37H25V0L29 25 42 22 33-26 12-35Z" '
    f'fill="{_PLUM}" stroke="#fff" stroke-width="3" stroke-linejoin="round"/>'
    '<path d="M-12-34H12L0 6Z" fill="#fff"/><path d="M-10-31v12l20-12v12Z"/>'
    '<path d="M0 15v0M0 27v0" stroke="#fff" stroke-width="6" stroke-linecap="round"/>',
    kind(Tile.PIANO_WIRE): '<g fill="none" stroke-linecap="round">'
    '<path d="M-27 22C50-18 22-35 0-35S-50-18 27 22" stroke="#3a3f4a" stroke-width="6"/>'
    f'<path d="M-35 10-21 35M35 10 21 35" stroke="{AMBER}" stroke-width="14"/></g>',
    "pointer": _nose("#ffb400", rim=_BLACK),
    "plain": _hitman(_BLACK, '<path d="M-7-28H7L3-19 7 6 0 24-7 6-3-19Z" fill="#e0261a"/>'),
    "disguised": _hitman(_PLUM, '<path d="M-13-26v17l26-17v17Z"/>'),
    "aim": f'{_TILE} rx="12" transform="scale(.9)" fill="none" stroke="{TEAL}" stroke-width="9"/>',
    "unknown": _query(40, ink="#97a1b8"),
    "deduced": f'<g stroke="{BLUE}"><rect x="-45" y="-45" width="90" height="90" rx="8" '
    'fill="none" stroke-width="5" stroke-dasharray="11 7"/>'
    f'<circle cx="-33" cy="-33" r="17" fill="{BLUE}" stroke="#fff" stroke-width="3"/></g>'
    '<path d="M-33-41v0M-40-28v0M-26-28v0" stroke="#fff" stroke-width="8" stroke-linecap="round"/>',
    # What is proved of a cell that is still unknown: one for each `deduction.Fact`.
    "nobody": f'<path d="{_BUST}" fill="{_MIST}"/>{_SLASH} stroke="{_MIST}" stroke-width="5"/>',
    "someone": f'{_disc(_MIST)}<path d="{_BUST}" fill="{FOG}"/>{_DOUBT}',
    "guard": _GUARD + _DOUBT,
    "civilian": _CIVILIAN + _DOUBT,
}


def icon(art: str, ground: str = FLOOR) -> str:
    """One cell as a drawing of its own, for a legend or a button."""
    return (
        '<svg viewBox="-54 -54 108 108" aria-hidden="true" text-anchor="middle">'
        f'<rect x="-54" y="-54" width="108" height="108" rx="14" fill="{ground}"/>{art}</svg>'
    )
