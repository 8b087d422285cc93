import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { button } from "./controls";
import { LightElement } from "./element";
import { translate } from "./i18n";

const t = translate({
  en: { link: "Copy the link", copied: "Copied", byHand: "Copy it from here" },
  fr: { link: "Copier le lien", copied: "Copié", byHand: "À copier ici" },
});

const THANKS_MS = 2000;

/** A button that copies `text`. Where the browser refuses, the text is shown instead. */
@customElement("pb-copy")
export class Copy extends LightElement {
  @property() label = t.link;
  @property({ attribute: false }) text: () => string | Promise<string> = () => location.href;
  @state() private copied = false;
  @state() private refused = "";

  protected override render() {
    const label = this.copied ? t.copied : this.label;
    const field = html`<label class="pb-field"><span>${t.byHand}</span>
      <textarea readonly .value=${this.refused}></textarea></label>`;
    return html`${button(label, () => this.#copy(), { icon: this.copied ? "check" : "copy" })}
      <span class="pb-spoken" role="status">${this.copied ? t.copied : nothing}</span>
      ${this.refused ? field : nothing}`;
  }

  async #copy() {
    const text = await this.text();
    if (!text) return;
    try {
      await navigator.clipboard.writeText(text);
      this.copied = true;
      setTimeout(() => {
        this.copied = false;
      }, THANKS_MS);
    } catch {
      this.refused = text;
    }
  }
}
