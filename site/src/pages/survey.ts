// A board that shows a net's policy and its search. The first position needs no engine.
import { html } from "lit";
import { customElement } from "lit/decorators.js";
import "../board/board";
import type { Move } from "../board/view";
import { Service } from "../game/service";
import { Session } from "../game/session";
import { sessionStatus } from "../game/status";
import { type Findings, Survey } from "../nets/survey";
import { button, problemNotice } from "../ui/controls";
import { type Embedded, PageElement } from "../ui/element";
import { translate } from "../ui/i18n";

const t = translate({
  en: { undo: "Undo", reset: "Reset" },
  fr: { undo: "Annuler", reset: "Rétablir" },
});

interface Config extends Embedded {
  surveyor: string;
  findings: Findings;
}

@customElement("pb-survey")
export class SurveyBoard extends PageElement<Config> {
  readonly #session = new Session(this, this.config.game, this.config.view);
  readonly #survey = new Survey(this, new Service(this.config), this.config.surveyor);

  constructor() {
    super();
    this.#session.options = this.config.options;
    this.#reset();
  }

  protected override render() {
    const session = this.#session;
    const { history } = session.view;
    const play = (event: CustomEvent<Move>) => {
      session.play(event.detail);
      void this.#go();
    };
    return html`
      <pb-board .view=${this.#survey.over(session.view)} .numbered=${false} @move=${play}></pb-board>
      <pb-engine-status @retry=${() => this.#go()}></pb-engine-status>
      <div class="pb-side"><div class="pb-panel">
        <div class="pb-bar" role="status">${sessionStatus(session)}</div>
        ${problemNotice(session.problem)}
        ${this.#survey.render()}
        <div class="pb-pair">
          ${button(t.undo, () => this.#go(history.slice(0, -1)), { icon: "undo", disabled: !history.length })}
          ${button(t.reset, () => this.#reset(), { icon: "restart", disabled: session.view === this.config.view })}
        </div>
      </div></div>`;
  }

  async #go(moves?: readonly string[]) {
    this.#survey.show();
    if (await this.#session.go(moves)) this.#survey.examine(this.#session.view);
  }

  #reset() {
    this.#session.stop();
    this.#session.view = this.config.view;
    this.#survey.show(this.config.view, this.config.findings);
  }
}
