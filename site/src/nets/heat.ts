// A heat map over a board. A square's size and number carry the figure, not its colour.
import type { View } from "../board/view";

export interface Spot {
  cell: string;
  weight: number;
  /** Written on the square, if it is large enough. */
  label: string;
  /** What a screen reader says. */
  note: string;
}

const INK = "#12469b";
const SMALLEST = 0.16;
const LEGIBLE = 0.6;
const LARGEST = 0.96;
/** Of the greatest weight: below the first nothing is drawn, and below the second no number. */
const FAINT = 0.002;
const LABELLED = 0.04;

export function heated(view: View, spots: Spot[]): View {
  const { cells, pitch } = view.surface;
  const most = Math.max(...spots.map(({ weight }) => weight));
  const shown = spots.filter(({ weight }) => weight >= FAINT * most);
  const squares = shown.map(({ cell, weight, label }) => {
    const [x, y] = cells[cell] ?? [0, 0];
    const share = weight / most;
    const labelled = share >= LABELLED;
    const side = labelled
      ? LEGIBLE + (LARGEST - LEGIBLE) * Math.sqrt(share)
      : SMALLEST + (LEGIBLE / 2 - SMALLEST / 2) * Math.sqrt(share / LABELLED);
    const size = Math.min(0.46, (1.45 * side) / label.length);
    const text = `<text dy=".35em" fill="#fff" font-size="${pitch * size}">${label}</text>`;
    const edge = pitch * side;
    return `<g data-heat="${cell}" transform="translate(${x} ${y})">
      <rect x="${-edge / 2}" y="${-edge / 2}" width="${edge}" height="${edge}" rx="${edge / 7}"
        fill="${INK}" fill-opacity="${0.8 + 0.2 * share}" stroke="#fff" stroke-width="${pitch / 40}"/>
      ${labelled ? text : ""}</g>`;
  });
  const notes = Object.fromEntries(shown.map(({ cell, note }) => [cell, note]));
  return { ...view, overlay: squares.join(""), notes };
}
