// A map and a game in an address.
import { translate } from "../ui/i18n";
import { damagedLink, type Link } from "../ui/link";

const t = translate({
  en: { cut: (found: number, rows: number) => `its map has ${found} rows instead of ${rows}` },
  fr: {
    cut: (found, rows) => `sa carte a ${found} ligne${found > 1 ? "s" : ""} au lieu de ${rows}`,
  },
});

const ACTIONS = new Map([
  ["m", "move"],
  ["r", "turn_clockwise"],
  ["l", "turn_anti_clockwise"],
  ["w", "take_weapon"],
  ["s", "take_suit"],
  ["p", "put_on_suit"],
  ["k", "kill_target"],
  ["g", "neutralize_guard"],
  ["c", "neutralize_civil"],
]);
const LETTERS = new Map([...ACTIONS].map(([letter, action]) => [action, letter]));

const rowsOf = (map: string) => map.split(/[/\n]/).filter((row) => row.trim());

/**
 * A link cut between two rows would pass for a smaller map, so the count of rows comes first.
 * The last slash keeps a full stop off the end, where a messenger would drop it.
 */
export function mapFields(map: string): { rows?: string; map: string } {
  const rows = rowsOf(map);
  return /^\w+$/.test(map) ? { map } : { rows: `${rows.length}`, map: `${rows.join("/")}/` };
}

export function readMap(link: Link, usual: string): string {
  const [map, rows] = [link.text("map"), link.count("rows")];
  const found = rowsOf(map ?? "").length;
  if (rows !== undefined && found !== rows) link.problem ||= damagedLink(t.cut(found, rows));
  return map ?? usual;
}

export const actionsField = (actions: readonly string[]) =>
  actions.map((action) => LETTERS.get(action)).join("");

/** An unknown letter is left for the engine to refuse. */
export const readActions = (link: Link) =>
  [...(link.text("actions")?.toLowerCase() ?? "")].map((letter) => ACTIONS.get(letter) ?? letter);

export const readPhase = (link: Link, usual: number) =>
  Number(link.choice("phase", ["1", "2"]) ?? usual);

export function readFlag(link: Link, key: string): boolean | undefined {
  const value = link.choice(key, ["0", "1"]);
  return value && value === "1";
}
