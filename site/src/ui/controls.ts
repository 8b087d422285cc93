// The small controls that pages share, as templates.
import { html, nothing, svg } from "lit";
import { live } from "lit/directives/live.js";
import { translate } from "./i18n";
import { ICONS } from "./icons";

const t = translate({
  en: { type: "Type a move", play: "Play" },
  fr: { type: "Saisir un coup", play: "Jouer" },
});

interface ButtonOptions {
  icon?: keyof typeof ICONS;
  disabled?: boolean;
  primary?: boolean;
  pressed?: boolean;
}

/** A disabled button stays focusable, so that the keyboard does not lose its place. */
export function button(label: string, action: () => unknown, options: ButtonOptions = {}) {
  const { icon, disabled = false, primary = false, pressed } = options;
  return html`<button type="button" class="pb-button ${primary ? "pb-primary" : ""}"
    aria-disabled=${disabled} aria-pressed=${pressed ?? nothing} @click=${() => disabled || action()}>
    ${icon ? html`<svg viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${ICONS[icon]} />`}</svg>` : nothing}
    <span>${label}</span>
  </button>`;
}

export function linkButton(label: string, href: string) {
  return html`<a class="pb-button" href=${href}>${label}</a>`;
}

export type Choice = readonly [value: string, label: string];

export function select(
  label: string,
  choices: readonly Choice[],
  value: string,
  onChange: (value: string) => unknown,
) {
  return html`<label class="pb-field"><span>${label}</span>
    <select @change=${(event: Event) => onChange((event.target as HTMLSelectElement).value)}>
      ${choices.map(
        ([key, text]) =>
          html`<option value=${key} .selected=${live(key === value)}>${text}</option>`,
      )}
    </select>
  </label>`;
}

export function checkbox(label: string, checked: boolean, onChange: (checked: boolean) => unknown) {
  return html`<label class="pb-check"><input type="checkbox" .checked=${live(checked)}
    @change=${(event: Event) => onChange((event.target as HTMLInputElement).checked)}>${label}</label>`;
}

/** The title of a panel that can be turned off. */
export function panelSwitch(title: string, isOn: boolean, toggle: () => unknown) {
  return html`<label class="pb-kicker"><span>${title}</span>
    <input type="checkbox" .checked=${live(isOn)} @change=${toggle}></label>`;
}

/** `play` says whether the move was taken; if not, the text stays there to be corrected. */
export function moveInput(play: (text: string) => Promise<boolean>, example = "") {
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const text = String(new FormData(form).get("move")).trim();
    if (text && (await play(text))) form.reset();
  };
  return html`<form class="pb-move-input" @submit=${submit}>
    <input name="move" aria-label=${t.type} placeholder=${example ? `${t.type} (${example})` : t.type}
      autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go" maxlength="40">
    <button class="pb-button">${t.play}</button>
  </form>`;
}

/** Always in the page, so that screen readers hear it when it fills. */
export function problemNotice(text: string) {
  return html`<p class="pb-problem" role="alert">${text || nothing}</p>`;
}
