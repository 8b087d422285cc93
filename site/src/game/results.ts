// How a set of games is worded and drawn, wherever it comes from.
import { html } from "lit";
import { translate } from "../ui/i18n";
import { signed, whole } from "../ui/numbers";

export interface Counts {
  wins: number;
  draws: number;
  losses: number;
}

const t = translate({
  en: {
    counts: (wins: string, draws: string, losses: string) =>
      `${wins} won, ${draws} drawn, ${losses} lost`,
    range: (low: string, high: string) => `(${low} to ${high})`,
    games: (count: number) => `${whole(count)} game${count === 1 ? "" : "s"}`,
    moves: (count: number) => `${whole(count)} move${count === 1 ? "" : "s"}`,
  },
  fr: {
    counts: (wins, draws, losses) => `${wins}\u00a0V, ${draws}\u00a0N, ${losses}\u00a0D`,
    range: (low, high) => `(de ${low} à ${high})`,
    games: (count) => `${whole(count)} partie${count > 1 ? "s" : ""}`,
    moves: (count) => `${whole(count)} coup${count > 1 ? "s" : ""}`,
  },
});

export const { range: rangeText, games: gamesText } = t;

/** A game's length as its move list numbers it: one move for both sides. */
export const movesText = (plies: number) => t.moves(Math.ceil(plies / 2));

// The lab's stand-in for a score of 0 or 100 %, which has no finite Elo.
const UNBOUNDED = 1199.8;

export const countsText = ({ wins, draws, losses }: Counts) =>
  t.counts(whole(wins), whole(draws), whole(losses));

export const eloText = (elo: number) =>
  signed(Math.abs(Math.abs(elo) - UNBOUNDED) < 0.1 ? elo * Number.POSITIVE_INFINITY : elo);

export const eloRange = (low: number, high: number) => t.range(eloText(low), eloText(high));

/** Wins, draws and losses, each as long as its share. */
export function countsBar({ wins, draws, losses }: Counts) {
  return html`<span class="pb-counts" aria-hidden="true">
    ${[wins, draws, losses].map((count) => html`<span style="flex: ${count}"></span>`)}
  </span>`;
}
