// The shipped puzzles, as export/site/keys/collection.py leaves them in the page.
import type { Color, View } from "../board/view";
import type { Link } from "../ui/link";

export interface Entry {
  id: string;
  position: string;
  options?: object;
  kind: string;
  themes: string[];
  difficulty: number;
  task: string;
  turn: Color;
  /** The places of each kind of piece, with blanks between them. */
  pieces: Record<string, string>;
  source: string;
}

export interface Collection {
  puzzles: Entry[];
  /** The daily puzzles from 1 January 1970. It then starts again. */
  rota: string[];
  kinds: Record<string, string>;
  themes: Record<string, string>;
  difficulties: Record<string, string>;
}

export type Filter = Partial<Record<"kind" | "theme" | "difficulty", string>>;

const DAY_MS = 86_400_000;

/** The day is that of the reader's own calendar. */
export function daily({ puzzles, rota }: Collection): Entry {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  return puzzles.find(({ id }) => id === rota.at(day % rota.length)) as Entry;
}

export function matching({ puzzles }: Collection, { kind, theme, difficulty }: Filter): Entry[] {
  return puzzles.filter(
    (entry) =>
      (!kind || entry.kind === kind) &&
      (!theme || entry.themes.includes(theme)) &&
      (!difficulty || String(entry.difficulty) === difficulty),
  );
}

export function readFilter(link: Link, { kinds, themes, difficulties }: Collection): Filter {
  return {
    kind: link.choice("kind", Object.keys(kinds)),
    theme: link.choice("theme", Object.keys(themes)),
    difficulty: link.choice("difficulty", Object.keys(difficulties)),
  };
}

/** The puzzle drawn on the `empty` board, to look at until the engine gives its moves. */
export function picture({ position, turn, pieces, task }: Entry, empty: View): View {
  const placed = Object.entries(pieces).flatMap(([kind, places]) =>
    places.split(" ").map((place) => [place, kind]),
  );
  const drawn = { pieces: Object.fromEntries(placed), description: task };
  return { ...empty, ...drawn, start: position, position, turn };
}
