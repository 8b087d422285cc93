import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { EngineError, engine } from "../engine/client";
import { button } from "./controls";
import { LightElement } from "./element";
import { translate } from "./i18n";

const t = translate({
  en: {
    loading: "Loading the engine…",
    retry: "Try again",
    reload: "Reload",
    unsupported: "Playing needs a recent WebAssembly.",
    outdated: "The site has been updated. Reload the page to go on.",
    load: "The engine could not be loaded.",
    crash: "The engine stopped unexpectedly.",
    bug: "The engine met an error of its own.",
  },
  fr: {
    loading: "Chargement du moteur…",
    retry: "Réessayer",
    reload: "Recharger",
    unsupported: "Il faut un WebAssembly récent pour jouer.",
    outdated: "Le site a été mis à jour. Rechargez la page pour continuer.",
    load: "Le moteur n’a pas pu être chargé.",
    crash: "Le moteur s’est arrêté de façon imprévue.",
    bug: "Le moteur a rencontré une erreur interne.",
  },
});

/** What to tell the reader: nothing for a cancelled call, or a failure that the status shows. */
export function problemText(error: unknown): string {
  if (error instanceof DOMException && error.name === "AbortError") return "";
  if (!(error instanceof EngineError)) throw error;
  if (error.kind === "input") return error.message;
  if (error.kind !== "bug") return "";
  console.error(error);
  return t.bug;
}

/**
 * The engine's progress while it loads. After a failure, its button or the network's return
 * sends `retry`.
 */
@customElement("pb-engine-status")
export class EngineStatus extends LightElement {
  @state() private status = engine.status;
  #unwatch?: () => void;
  readonly #retry = () => {
    if (this.status.state !== "failed") return;
    engine.start().catch(() => {}); // this element reports a failure
    this.dispatchEvent(new Event("retry", { bubbles: true }));
  };

  override connectedCallback() {
    super.connectedCallback();
    this.role = "status";
    addEventListener("online", this.#retry);
    this.#unwatch = engine.watch((status) => {
      this.status = status;
    });
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    removeEventListener("online", this.#retry);
    this.#unwatch?.();
  }

  protected override render() {
    const { status } = this;
    if (status.state === "loading") {
      return html`<div>${t.loading}<progress aria-hidden="true" value=${status.fraction}></progress></div>`;
    }
    if (status.state !== "failed") return nothing;
    const remedy =
      status.reason === "outdated"
        ? button(t.reload, () => location.reload(), { primary: true })
        : button(t.retry, this.#retry, { primary: true });
    return html`<div>${t[status.reason]}${status.reason === "unsupported" ? nothing : remedy}</div>`;
  }
}
