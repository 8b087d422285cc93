// Which cells a reader may pick, and which moves they then offer. All of it comes from `grips`.
import type { Move } from "./view";

const covers = (grip: readonly string[], cells: readonly string[]) =>
  cells.every((cell) => grip.includes(cell));

export function offered(moves: readonly Move[], selection: readonly string[]): Move[] {
  return moves.filter((move) =>
    move.grips.some((grip) => grip.length === selection.length && covers(grip, selection)),
  );
}

/** The selection after a tap on `cell`. Tapping both ends of a line takes its middle too. */
export function toggled(moves: readonly Move[], selection: readonly string[], cell: string) {
  const grips = moves.flatMap((move) => move.grips);
  if (selection.includes(cell)) {
    const rest = selection.filter((picked) => picked !== cell);
    return offered(moves, rest).length ? rest : [];
  }
  const wider = grips.filter((grip) => covers(grip, [...selection, cell]));
  if (selection.length && wider[0]) {
    return wider[0].filter((member) => wider.every((grip) => grip.includes(member)));
  }
  return grips.some((grip) => grip.includes(cell)) ? [cell] : [];
}
