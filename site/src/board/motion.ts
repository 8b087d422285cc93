// Slides the pieces when one view follows from another by a move, played or taken back.
import type { Projection } from "./projection";
import { type Pieces, piecesAfter, type View } from "./view";

const SLIDE_MS = 240;
const DROP_MS = 140;
const FALL_MS = 760;

const same = (a: Pieces, b: Pieces) =>
  Object.keys(a).length === Object.keys(b).length &&
  Object.entries(a).every(([place, kind]) => b[place] === kind);

const leadsTo = (before: View, after: View) =>
  after.last !== null &&
  after.history.length === before.history.length + 1 &&
  same(piecesAfter(before, after.last), after.pieces);

/** `head` is the part of the move that a drag has already covered. */
export function animate(root: Element, on: Projection, old: View, view: View, head: number) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const forward = leadsTo(old, view);
  const move = forward ? view.last : leadsTo(view, old) && old.last;
  if (!move) return;
  for (const [from, to] of move.steps) {
    if (!from) {
      const lifted = { transform: `${on.transform(to)} scale(1.25)`, opacity: 0.4, offset: 0 };
      root.querySelector(`[data-piece="${to}"]`)?.animate([lifted], DROP_MS);
      continue;
    }
    const easing = "cubic-bezier(.3, 0, .2, 1)";
    const frames: Keyframe[] = [{ transform: on.transform(from, move, head), easing }];
    if (on.isSlot(to)) {
      frames.push({ transform: on.transform(from, move, 1), offset: SLIDE_MS / FALL_MS, easing });
    }
    frames.push({ transform: on.transform(to) });
    root.querySelector(`[data-piece="${forward ? to : from}"]`)?.animate(frames, {
      duration: on.isSlot(to) ? FALL_MS : SLIDE_MS,
      direction: forward ? "normal" : "reverse",
    });
  }
}
