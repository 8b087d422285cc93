// A page's state, kept after the `#` of its address as `v=1&key=value…`.
import { translate } from "./i18n";

const VERSION = "1";
const MAX_LENGTH = 16_000;

const t = translate({
  en: {
    damaged: (cause: string) => `This link is damaged: ${cause}.`,
    tooLong: "it is over the limit of 16 kB",
    noVersion: "it has no version number",
    version: (found: string) => `its version is “${found}”, and this site reads version ${VERSION}`,
    value: (key: string, value: string) => `“${key}” cannot be “${value}”`,
    unsaved: "This is over the 16 kB that a link can hold: the address no longer follows it.",
  },
  fr: {
    damaged: (cause) => `Ce lien est abîmé\u00a0: ${cause}.`,
    tooLong: "il dépasse la limite de 16\u00a0ko",
    noVersion: "il n’a pas de numéro de version",
    version: (found) =>
      `sa version est «\u00a0${found}\u00a0», et ce site lit la version ${VERSION}`,
    value: (key, value) => `«\u00a0${key}\u00a0» ne peut pas valoir «\u00a0${value}\u00a0»`,
    unsaved: "Un lien ne peut dépasser 16\u00a0ko\u00a0: l’adresse n’est plus mise à jour.",
  },
});

export const damagedLink = t.damaged;

export class Link {
  /** The first thing found wrong, as a sentence. */
  problem = "";
  #fields = new URLSearchParams();

  /** The address's state; none if it has no `#`, or only a heading's anchor. */
  static read(): Link | undefined {
    return location.hash.includes("=") ? new Link(location.hash.slice(1)) : undefined;
  }

  private constructor(text: string) {
    if (text.length > MAX_LENGTH) {
      this.problem = t.damaged(t.tooLong);
      return;
    }
    const fields = new URLSearchParams(text);
    const version = fields.get("v");
    if (version === VERSION) this.#fields = fields;
    else this.problem = t.damaged(version ? t.version(version.slice(0, 40)) : t.noVersion);
  }

  text(key: string): string | undefined {
    return this.#fields.get(key)?.trim() || undefined;
  }

  /** A list that was joined with dots. */
  list(key: string): string[] {
    return this.text(key)?.split(".").filter(Boolean) ?? [];
  }

  /** A whole number, from 0. */
  count(key: string): number | undefined {
    const value = this.text(key);
    if (value && /^\d+$/.test(value)) return Number(value);
    if (value) this.refuse(key, value);
    return undefined;
  }

  choice<Value extends string>(key: string, allowed: readonly Value[]): Value | undefined {
    const value = this.text(key);
    const found = allowed.find((option) => option === value?.toLowerCase());
    if (value && !found) this.refuse(key, value);
    return found;
  }

  refuse(key: string, value: string) {
    this.problem ||= t.damaged(t.value(key, value.slice(0, 40)));
  }
}

type Fields = Record<string, string | undefined>;

/** The `#…` of an address that holds the fields that are not empty. */
export function linkTo(fields: Fields): string {
  const given = Object.entries(fields).filter((field): field is [string, string] => !!field[1]);
  return `#${new URLSearchParams([["v", VERSION], ...given])}`;
}

/** With room to spare for a few short fields. */
export const fitsLink = (fields: Fields) => linkTo(fields).length < MAX_LENGTH - 100;

// Back changes the address at once, but a page hears of it later, by `hashchange`. An answer of the
// engine that came in between would be written over the address that the reader went back to.
let knownHash = location.hash;
let isPageBehind = false;
addEventListener("popstate", () => {
  isPageBehind ||= location.hash !== knownHash;
});
addEventListener("hashchange", () => {
  [knownHash, isPageBehind] = [location.hash, false];
});

/**
 * Writes the fields that are not empty, and returns what went wrong, if anything.
 * With `keep`, the browser's Back button returns to the present address.
 * `state` stays with the address in the tab's history, and is in no link.
 */
export function writeLink(fields: Fields, keep = false, state?: object): string {
  const hash = linkTo(fields);
  if (hash.length > MAX_LENGTH) return t.unsaved;
  if (isPageBehind) return "";
  if (location.hash !== hash) history[keep ? "pushState" : "replaceState"](null, "", hash);
  if (state) history.replaceState(state, "");
  knownHash = location.hash;
  return "";
}
