// The Puzzle page. An address that names no puzzle shows that of the day.
import { html } from "lit";
import { customElement, state } from "lit/decorators.js";
import { optionFields, optionsText } from "../game/options";
import { Service } from "../game/service";
import { Attempt } from "../puzzles/attempt";
import "../puzzles/certificate";
import {
  type Collection,
  daily,
  type Entry,
  type Filter,
  matching,
  picture,
  readFilter,
} from "../puzzles/collection";
import { attemptBoard, attemptPanel } from "../puzzles/panel";
import { Progress } from "../puzzles/progress";
import "../puzzles/shelf";
import { button, linkButton, moveInput, problemNotice } from "../ui/controls";
import "../ui/copy";
import { type Embedded, PageElement } from "../ui/element";
import { translate } from "../ui/i18n";
import { damagedLink, Link, linkTo, writeLink } from "../ui/link";

const t = translate({
  en: {
    daily: "Puzzle of the day",
    puzzle: "Puzzle",
    next: "Next",
    analyse: "Analyse",
    source: (game: string) => `From the game ${game}.`,
    unknown: (id: string) => `there is no puzzle “${id}”`,
  },
  fr: {
    daily: "Problème du jour",
    puzzle: "Problème",
    next: "Suivant",
    analyse: "Analyser",
    source: (game) => `Tiré de la partie ${game}.`,
    unknown: (id) => `le problème «\u00a0${id}\u00a0» n’existe pas`,
  },
});

interface Config extends Embedded {
  collection: Collection;
}

@customElement("pb-puzzles")
export class Puzzles extends PageElement<Config> {
  readonly #collection = this.config.collection;
  readonly #progress = new Progress(this.config.game);
  #attempt!: Attempt;
  @state() private entry!: Entry;
  @state() private filter: Filter = {};
  @state() private notice = "";

  constructor() {
    super();
    addEventListener("hashchange", () => this.#open());
    this.#open();
  }

  protected override render() {
    const { entry } = this;
    const attempt = this.#attempt;
    const { puzzles, difficulties, themes, menus } = this.#collection;
    const { options = {} } = entry;
    const isDaily = entry === daily(this.#collection);
    const solved = attempt.stage === "solved";
    const following = this.#following();
    const next = button(t.next, () => following && this.#go(following), {
      icon: "next",
      primary: solved,
      disabled: !following,
    });
    // A theme gives the idea away, so it waits until the puzzle is over.
    const ideas = solved || attempt.stage === "walking" ? entry.themes : [];
    const analysis = linkTo({
      ...optionFields(options),
      position: entry.position,
      moves: attempt.moves.join("."),
      ply: "0",
    });
    return html`${attemptBoard(attempt)}
      <pb-engine-status @retry=${() => attempt.resume()}></pb-engine-status>
      <div class="pb-side">
        <div class="pb-panel pb-attempt">
          <p class="pb-kicker">
            <span>${isDaily ? t.daily : `${t.puzzle} ${puzzles.indexOf(entry) + 1}`}</span>
            <span>${[optionsText(options, menus), difficulties[entry.difficulty]].filter(Boolean).join(" · ")}</span>
          </p>
          ${attemptPanel(attempt, next)}
          ${problemNotice(this.notice || this.#progress.problem)}
          ${moveInput((text) => attempt.play(text))}
        </div>
        <div class="pb-panel">
          <pb-certificate .attempt=${attempt}></pb-certificate>
          <div class="pb-two-up">
            <pb-copy .text=${() => new URL(linkTo({ puzzle: entry.id }), location.href).href}></pb-copy>
            ${linkButton(t.analyse, `../analysis/${analysis}`)}
          </div>
          <p class="pb-note">${t.source(entry.source)} ${ideas.map((idea) => themes[idea]).join(" · ")}</p>
          ${button(t.daily, () => this.#go(daily(this.#collection)), { disabled: isDaily })}
        </div>
      </div>
      <pb-shelf class="pb-panel pb-under" .collection=${this.#collection} .filter=${this.filter}
        .current=${entry} .grades=${new Map(this.#progress.grades)}
        @filter=${(event: CustomEvent<Filter>) => this.#narrow(event.detail)}></pb-shelf>`;
  }

  /** The first unsolved match after this puzzle; failing that, the next match. */
  #following(): Entry | undefined {
    const entries = matching(this.#collection, this.filter);
    const at = entries.indexOf(this.entry);
    const ahead = [...entries.slice(at + 1), ...entries.slice(0, Math.max(at, 0))];
    return ahead.find(({ id }) => !this.#progress.grades.has(id)) ?? ahead[0];
  }

  #narrow(filter: Filter) {
    this.filter = filter;
    const matches = matching(this.#collection, filter).includes(this.entry);
    this.#go(matches ? this.entry : (this.#following() ?? this.entry));
  }

  #go(entry: Entry) {
    this.notice = writeLink({ puzzle: entry.id, ...this.filter }, entry !== this.entry);
    this.#show(entry);
  }

  #open() {
    const link = Link.read();
    if (!link && location.hash && this.entry) return; // a heading's anchor
    const id = link?.text("puzzle")?.toLowerCase();
    const named = this.#collection.puzzles.find((entry) => entry.id === id);
    this.filter = link ? readFilter(link, this.#collection) : {};
    this.notice = link?.problem || (id && !named ? damagedLink(t.unknown(id.slice(0, 40))) : "");
    const filtered = Object.values(this.filter).some(Boolean) && this.#following();
    const before = this.entry;
    this.#show(named ?? (filtered || daily(this.#collection)));
    if (before) this.querySelector("pb-board")?.scrollIntoView({ block: "nearest" });
  }

  #show(entry: Entry) {
    if (entry === this.entry) return;
    const { game, view } = this.config;
    const { id, task, options } = entry;
    this.entry = entry;
    this.#attempt?.work.stop();
    this.#attempt = new Attempt(
      this,
      new Service({ game, options }),
      { name: id, task, view: picture(entry, view) },
      (flawless) => this.#progress.record(id, flawless ? "flawless" : "helped"),
    );
    void this.#attempt.restart();
  }
}
