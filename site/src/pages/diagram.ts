// A board inside an article: the reader tries moves on it, alone or against an `opponent`.
import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import "../board/board";
import { type Move, other } from "../board/view";
import { engine } from "../engine/client";
import { Session } from "../game/session";
import { sessionStatus } from "../game/status";
import { button, problemNotice } from "../ui/controls";
import { type Embedded, PageElement } from "../ui/element";
import { translate } from "../ui/i18n";

const t = translate({ en: { reset: "Reset" }, fr: { reset: "Rétablir" } });

interface Config extends Embedded {
  arrows: Move[];
  /** The move that the board's claim proves. */
  proof?: Move;
  opponent?: string;
}

@customElement("pb-diagram")
export class Diagram extends PageElement<Config> {
  /** The engine is fetched only once the reader reaches for this board. */
  @state() private touched = false;
  readonly #session = new Session(this, this.config.game, this.config.view);

  constructor() {
    super();
    const { opponent, options, view } = this.config;
    this.#session.options = options;
    if (opponent) this.#session.players = { [other(view.turn)]: opponent };
  }

  protected override render() {
    const session = this.#session;
    const fresh = session.view.history.length === this.config.view.history.length;
    const { arrows, proof } = this.config;
    const pointed = [
      ...arrows.map((move) => ({ move })),
      ...(proof ? [{ move: proof, tone: "proof" }] : []),
    ];
    return html`
      <pb-board .view=${session.view} .locked=${session.enginesTurn}
        .arrows=${fresh ? pointed : []}
        @click=${this.#wake} @move=${this.#play}></pb-board>
      <div class="pb-bar">
        ${sessionStatus(session)}
        ${button(t.reset, () => this.#reset(), { icon: "restart", disabled: fresh })}
      </div>
      ${this.touched ? html`<pb-engine-status @retry=${() => session.go()}></pb-engine-status>` : nothing}
      ${problemNotice(session.problem)}`;
  }

  #wake() {
    if (this.touched) return;
    this.touched = true;
    engine.start().catch(() => {}); // the status element reports a failure
  }

  #play(event: CustomEvent<Move>) {
    this.#wake();
    this.#session.play(event.detail);
  }

  #reset() {
    this.#session.stop();
    this.#session.view = this.config.view;
  }
}
