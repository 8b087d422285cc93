// A mission inside an article. The engine is fetched only once the reader reaches for it.
import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { gauges, heading } from "../hitman/display";
import { Mission } from "../hitman/mission";
import { listenToKeys, pad, playableBoard, retreats } from "../hitman/pad";
import type { Embedded } from "../hitman/service";
import { problemNotice } from "../ui/controls";
import { PageElement } from "../ui/element";

@customElement("pb-hitman-diagram")
export class HitmanDiagram extends PageElement<Embedded> {
  @state() private touched = false;
  readonly #mission = new Mission(this, this.config.start, this.config.scene);

  constructor() {
    super();
    listenToKeys(this, () => this.#mission);
  }

  protected override willUpdate() {
    this.touched ||= this.#mission.work.busy;
  }

  protected override render() {
    const mission = this.#mission;
    const { view, goal } = mission.scene;
    return html`${playableBoard(mission)}
      ${this.touched ? html`<pb-engine-status @retry=${() => mission.show({})}></pb-engine-status>` : nothing}
      <div class="pb-panel">
        ${heading(view.outcome?.text ?? goal, view.outcome ? "over" : "")}${gauges(mission)}
        ${pad(mission)}<div class="pb-two-up">${retreats(mission)}</div>
        ${problemNotice(mission.problem)}
      </div>`;
  }
}
