import { type Options, optionFields } from "../game/options";
import { translate } from "../ui/i18n";
import { damagedLink, type Link } from "../ui/link";
import { parsed } from "../ui/storage";

// Each line is replayed from the start, so a short link could otherwise ask for millions of plies.
const MAX_PLIES = 50_000;

const tooLong = translate({
  en: "its lines are over the limit of 50,000 plies in all",
  fr: "ses variantes dépassent la limite de 50\u202f000 demi-coups en tout",
});

type Words = Record<string, string>;
type Line = readonly string[];

/** A game as the `read` operation gives it. Comments go by the ply that they follow. */
export interface GameRecord {
  position: string;
  moves: Line;
  tags?: Words;
  comments?: Words;
}

export function sharedPlies(a: Line, b: Line): number {
  const parting = a.findIndex((move, index) => move !== b[index]);
  return parting < 0 ? a.length : parting;
}

/** A game, the variations tried on it, and the place on show. It knows no rules. */
export class Study {
  readonly position: string;
  readonly tags: Words;
  readonly comments: Words;
  /** Each runs from the start. The first is the game itself. */
  lines: Line[];
  index = 0;
  ply = 0;

  constructor(
    { position, moves, tags = {}, comments = {} }: GameRecord,
    public options: Options,
  ) {
    this.position = position;
    this.tags = tags;
    this.comments = comments;
    this.lines = [moves];
  }

  /** The moves are as the link has them: they may be illegal. */
  static read(link: Link, usualPosition: string, options: Options): Study {
    const moves = link.list("moves");
    const study = new Study(
      {
        position: link.text("position") ?? usualPosition,
        moves,
        tags: words(link.text("tags")),
        comments: words(link.text("comments")),
      },
      options,
    );
    let plies = moves.length;
    for (const branch of link.text("branches")?.split("_") ?? []) {
      const [shared = "", ...rest] = branch.split(".");
      if (!/^\d+$/.test(shared) || Number(shared) > moves.length) {
        link.refuse("branches", branch);
        continue;
      }
      plies += Number(shared) + rest.length;
      if (plies > MAX_PLIES) link.problem ||= damagedLink(tooLong);
      else study.lines.push([...moves.slice(0, Number(shared)), ...rest]);
    }
    study.index = Math.min(link.count("line") ?? 0, study.lines.length - 1);
    study.ply = link.count("ply") ?? Number.POSITIVE_INFINITY;
    return study;
  }

  get game(): Line {
    return this.lines[0] ?? [];
  }

  get line(): Line {
    return this.lines[this.index] ?? [];
  }

  /** The moves that lead to the place on show. */
  get path(): Line {
    return this.line.slice(0, this.ply);
  }

  /** How many plies of the line on show are those of the game. */
  get trunk(): number {
    return sharedPlies(this.line, this.game);
  }

  /** The line on show. A variation has the game's players, but not its ending. */
  get record(): GameRecord {
    const { Result, Termination, ...lasting } = this.tags;
    const comments = Object.entries(this.comments).filter(([ply]) => Number(ply) <= this.trunk);
    return {
      position: this.position,
      moves: this.line,
      tags: this.index ? lasting : this.tags,
      comments: Object.fromEntries(comments),
    };
  }

  get fields(): Record<string, string | undefined> {
    const branches = this.lines.slice(1).map((line) => {
      const shared = sharedPlies(line, this.game);
      return [shared, ...line.slice(shared)].join(".");
    });
    return {
      ...optionFields(this.options),
      position: this.position,
      moves: this.game.join("."),
      branches: branches.join("_"),
      line: this.index ? String(this.index) : "",
      ply: this.ply < this.line.length ? String(this.ply) : "",
    };
  }

  /** The fields that a link can do without. */
  get notes(): Record<string, string> {
    const text = (notes: Words) => (Object.keys(notes).length ? JSON.stringify(notes) : "");
    return { tags: text(this.tags), comments: text(this.comments) };
  }

  goTo(ply: number, index = this.index) {
    this.index = index;
    this.ply = Math.max(0, Math.min(ply, this.line.length));
  }

  /** Goes to `ply` along `moves`, which become a variation unless a line has them already. */
  follow(moves: Line, ply = moves.length) {
    const holds = (line: Line) => sharedPlies(moves, line) === moves.length;
    let index = holds(this.line) ? this.index : this.lines.findIndex(holds);
    if (index < 0) {
      const isRecorded = !this.index && Object.keys(this.tags).length > 0;
      const continues = sharedPlies(this.line, moves) === this.line.length;
      index = continues && !isRecorded ? this.index : this.lines.length;
      this.lines[index] = moves;
    }
    this.goTo(ply, index);
  }

  /** Drops the variation on show, and returns to where it left the game. */
  prune() {
    const { trunk } = this;
    this.lines.splice(this.index, 1);
    this.goTo(trunk, 0);
  }
}

function words(text = ""): Words {
  const found = parsed(text);
  const entries = found && typeof found === "object" ? Object.entries(found) : [];
  return Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
}
