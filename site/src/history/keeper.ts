// Decides whether the game on the Play page is the reader's own, and saves it once when it ends.
//
// A game gets its id when it begins here. The id is not in the address, which can be shared: the
// browser remembers where its latest games stand, and knows one again by its moves.
import { html, nothing } from "lit";
import { type Color, other, type View } from "../board/view";
import { optionFields } from "../game/options";
import { translate } from "../ui/i18n";
import { parsed, store, stored } from "../ui/storage";
import { type SavedGame, VERSION } from "./format";
import { History } from "./history";

const REMEMBERED = 40;
const RESIGNATION = "resignation";

const t = translate({
  en: {
    saved: "This game is saved.",
    counted: "This game is already saved: its first result stands.",
    link: "This game came from a link, so it does not count as yours.",
    custom: "A game from a set-up position is not saved.",
    mixed: "The opponent changed during this game, so it is not saved.",
    statistics: "Your statistics",
  },
  fr: {
    saved: "Cette partie est enregistrée.",
    counted: "Cette partie est déjà enregistrée\u00a0: seul son premier résultat compte.",
    link: "Cette partie vient d’un lien\u00a0: elle ne compte pas parmi les vôtres.",
    custom: "Une partie commencée sur une position composée n’est pas enregistrée.",
    mixed: "L’adversaire a changé en cours de partie\u00a0: elle n’est pas enregistrée.",
    statistics: "Vos statistiques",
  },
});

/** A game as its address tells it. */
export type Line = Pick<
  SavedGame,
  "options" | "position" | "draw" | "opponent" | "side" | "moves"
> & { resigned?: Color };

interface Claim {
  version: typeof VERSION;
  line: string;
  id: string;
  assisted: boolean;
}

export function lineOf({
  options,
  position,
  draw,
  opponent,
  side,
  moves,
  winner,
  reason,
}: SavedGame): Line {
  const resigned = reason === RESIGNATION && winner ? other(winner) : undefined;
  return { options, position, draw, opponent, side, moves, resigned };
}

/** The fields of the Play page's link. */
export function linkFields({ options, moves, ...rest }: Line) {
  return { ...optionFields(options), ...rest, moves: moves.join(".") };
}

const textOf = ({ options, position, draw, opponent, side, moves, resigned }: Line) =>
  [Object.entries(options).sort(), position, draw, opponent, side, moves, resigned].join("|");

const newId = () =>
  crypto.getRandomValues(new BigUint64Array(2)).reduce((id, part) => id + part.toString(36), "");

export class Keeper {
  readonly #history: History;
  readonly #key: string;
  /** This page's own claims, which hold even if the storage takes none. */
  readonly #claimed = new Map<string, Claim>();
  /** The reader's claim to the game on the board, or why there is none. */
  #claim: Claim | "link" | "custom" | "mixed" = "link";

  /** Only games from one of the `layouts` count. */
  constructor(
    game: string,
    private readonly layouts: readonly { name: string }[],
  ) {
    this.#history = new History(game);
    this.#key = `${this.#history.prefix}latest`;
  }

  /** A game comes onto the board: a new one if nothing has happened in it yet. */
  open(line: Line) {
    if (line.moves.length || line.resigned) this.#claim = this.#recognise(textOf(line)) ?? "link";
    else if (!this.layouts.some(({ name }) => name === line.position)) this.#claim = "custom";
    else this.#claim = { version: VERSION, line: "", id: newId(), assisted: false };
  }

  assist() {
    if (typeof this.#claim === "string") return;
    this.#claim.assisted = true;
    this.#remember(this.#claim, this.#claim.line);
  }

  changeOpponent() {
    if (typeof this.#claim !== "string") this.#claim = "mixed";
  }

  /** To be told of every change in the game. */
  follow(line: Line, outcome: View["outcome"]) {
    const claim = this.#claim;
    if (typeof claim === "string") return;
    const { resigned, ...played } = line;
    const ending = resigned ? { winner: other(resigned), reason: RESIGNATION } : outcome;
    if (ending) {
      const { version, id, assisted } = claim;
      const { winner, reason } = ending;
      const [date, game] = [new Date().toISOString(), this.#history.game];
      this.#history.add([{ version, id, date, game, ...played, winner, reason, assisted }]);
    }
    this.#remember(claim, line.moves.length || resigned ? textOf(line) : "");
  }

  /** What the reader should know about how this game is kept. */
  notice() {
    return html`${this.#standing()}${this.#history.warning()}`;
  }

  #standing() {
    const claim = this.#claim;
    if (typeof claim === "string") return html`<p class="pb-note pb-standing">${t[claim]}</p>`;
    const saved = this.#history.find(claim.id);
    if (!saved || this.#history.isUnsaved(claim.id)) return nothing;
    return html`<p class="pb-note pb-standing">${textOf(lineOf(saved)) === claim.line ? t.saved : t.counted}
      <a href="../statistics/">${t.statistics}</a></p>`;
  }

  #recognise(line: string): Claim | undefined {
    const claim = this.#claimed.get(line) ?? this.#stored().find((known) => known.line === line);
    if (claim) return claim;
    const saved = this.#history.read().games.find((game) => textOf(lineOf(game)) === line);
    return saved && { version: VERSION, line, id: saved.id, assisted: saved.assisted };
  }

  #remember(claim: Claim, line: string) {
    if (!line && !claim.line) return;
    const others = this.#stored().filter(
      (known) => known.line !== line && known.line !== claim.line,
    );
    this.#claimed.delete(claim.line);
    claim.line = line;
    this.#claimed.set(line, claim);
    store(this.#key, JSON.stringify([claim, ...others].slice(0, REMEMBERED)));
  }

  #stored(): Claim[] {
    const claims = parsed(stored(this.#key));
    if (!Array.isArray(claims)) return [];
    return claims.filter(
      (claim) =>
        claim?.version === VERSION &&
        /^\w{1,64}$/.test(claim.id ?? "") &&
        typeof claim.assisted === "boolean",
    );
  }
}
