// The small controls that pages share, as templates.
import { html, nothing, svg } from "lit";
import { live } from "lit/directives/live.js";
import { translate } from "./i18n";

const t = translate({
  en: { type: "Type a move", play: "Play" },
  fr: { type: "Saisir un coup", play: "Jouer" },
});

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H11",
  hint: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  flip: "M8 20V4L4 8m4-4 4 4m4-4v16l-4-4m4 4 4-4",
  number: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM10 9.5l2.5-2v9",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  link: "M9 15l6-6M11 6l1-1a4.95 4.95 0 0 1 7 7l-1 1M13 18l-1 1a4.95 4.95 0 0 1-7-7l1-1",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  forward: "M12 20V5m-6 6 6-6 6 6",
  left: "M9 4 4 9l5 5M4 9h9a5 5 0 0 1 5 5v6",
  right: "m15 4 5 5-5 5m5-5h-9a5 5 0 0 0-5 5v6",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  check: "M5 13l4.5 4.5L19 7",
  download: "M12 4v11m-5-4 5 5 5-5M5 20h14",
  proof: "M12 2.5l8.5 4.7v9.6L12 21.5l-8.5-4.7V7.2zM8.5 12l2.5 2.5 4.5-5",
};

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
