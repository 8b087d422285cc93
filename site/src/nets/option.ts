// The Analysis page's heat map. It is off until asked for, as a net is a large download.
import { html, nothing, type ReactiveControllerHost } from "lit";
import type { View } from "../board/view";
import type { Service } from "../game/service";
import { panelSwitch } from "../ui/controls";
import { translate } from "../ui/i18n";
import { Survey } from "./survey";

const t = translate({
  en: { title: "Net’s heat map" },
  fr: { title: "Carte de chaleur du réseau" },
});

// The solver has its own panel, so the net is shown unaided.
const PLAYER = "zero:guard=0";

export class HeatOption {
  readonly survey: Survey;
  #isOn = false;
  #view?: View;

  constructor(host: ReactiveControllerHost, service: Service) {
    this.survey = new Survey(host, service, PLAYER);
  }

  /** With no view, it only stops. */
  examine(view?: View) {
    this.#view = view;
    if (view && this.#isOn) this.survey.examine(view);
    else this.survey.show();
  }

  render() {
    const toggle = () => {
      this.#isOn = !this.#isOn;
      this.examine(this.#view);
    };
    return html`<div class="pb-panel pb-heat">
      ${panelSwitch(t.title, this.#isOn, toggle)}
      ${this.#isOn ? this.survey.render() : nothing}
    </div>`;
  }
}
