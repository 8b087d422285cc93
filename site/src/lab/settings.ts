// The choices that make a match on the Lab page: their controls, their link and their arguments.
import { html } from "lit";
import { playerField, playerNames, type Roster } from "../game/players";
import { type Choice, select } from "../ui/controls";
import { translate } from "../ui/i18n";
import type { Link } from "../ui/link";
import { signed, whole } from "../ui/numbers";
import { netChoices } from "./nets";

const t = translate({
  en: {
    first: "First player",
    second: "Second player",
    limit: "For each move",
    nodes: "nodes",
    pairs: "Pairs of games",
    sprt: "Stop early (SPRT)",
    test: (elo: string) => `Is the lead 0 or ${elo} Elo?`,
    never: "No, play every pair",
    ownLimits: "Levels keep their own limits, except the top one.",
    simulations: "For a net, a node is a simulation; 400 is its usual budget.",
  },
  fr: {
    first: "Premier joueur",
    second: "Second joueur",
    limit: "Par coup",
    nodes: "nœuds",
    pairs: "Paires de parties",
    sprt: "Arrêt anticipé (SPRT)",
    test: (elo) => `Avance de 0 ou ${elo} Elo\u00a0?`,
    never: "Non, jouer toutes les paires",
    ownLimits: "Les niveaux gardent leurs propres limites, sauf le plus fort.",
    simulations: "Pour un réseau, un nœud est une simulation\u00a0; il en fait 400 d’ordinaire.",
  },
});

const NO_TEST = "none";
const CHOICES: Record<"limit" | "pairs" | "sprt", Choice[]> = {
  limit: [
    ...[20, 100, 300, 1000].map((time): Choice => [`${time}ms`, `${whole(time)} ms`]),
    ...[100, 400, 1e3, 1e4, 1e5].map(
      (nodes): Choice => [`${nodes}nodes`, `${whole(nodes)} ${t.nodes}`],
    ),
  ],
  pairs: [1, 5, 10, 20, 50, 200].map((pairs) => [`${pairs}`, whole(pairs)]),
  sprt: [
    ...[200, 100, 50, 20].map((elo): Choice => [`${elo}`, t.test(signed(elo))]),
    [NO_TEST, t.never],
  ],
};

export type Settings = Record<"first" | "second" | keyof typeof CHOICES, string>;

export function readSettings(
  link: Link | undefined,
  roster: Roster,
  rivals: [string, string],
  nets: readonly string[],
): Settings {
  const player = (key: string) => link?.choice(key, [...playerNames(roster), ...nets]);
  const listed = (key: keyof typeof CHOICES) =>
    link?.choice(
      key,
      CHOICES[key].map(([value]) => value),
    );
  return {
    first: player("first") ?? rivals[0],
    second: player("second") ?? rivals[1],
    limit: listed("limit") ?? "20ms",
    pairs: listed("pairs") ?? "50",
    sprt: listed("sprt") ?? "100",
  };
}

/** The arguments of the `match` operation, which are also the options of the command. */
export function matchArguments({ first, second, limit, pairs, sprt }: Settings) {
  const amount = Number.parseInt(limit, 10);
  return {
    first,
    second,
    pairs: Number(pairs),
    ...(limit.endsWith("ms") ? { seconds: amount / 1000 } : { nodes: amount }),
    ...(sprt === NO_TEST ? {} : { sprt: [0, Number(sprt)] }),
  };
}

export function settingsFields(
  settings: Settings,
  roster: Roster,
  nets: readonly string[],
  change: (part: Partial<Settings>) => void,
) {
  const player = (key: "first" | "second") =>
    playerField(t[key], roster, settings[key], (name) => change({ [key]: name }), netChoices(nets));
  const listed = (key: keyof typeof CHOICES) =>
    select(t[key], CHOICES[key], settings[key], (value) => change({ [key]: value }));
  const levelled = [settings.first, settings.second].some((name) => roster.levels.includes(name));
  const hasNet = [settings.first, settings.second].some((name) => /^zero$|\.onnx$/i.test(name));
  return html`${player("first")}${player("second")}
    <div class="pb-pair">${listed("limit")}${listed("pairs")}</div>
    <p class="pb-note" ?hidden=${!levelled}>${t.ownLimits}</p>
    <p class="pb-note" ?hidden=${!hasNet}>${t.simulations}</p>
    ${listed("sprt")}`;
}
