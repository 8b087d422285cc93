// What a game leaves to choose, such as its rule and size: its controls, and its place in a link.
import { html, nothing } from "lit";
import { type Choice, select } from "../ui/controls";
import type { Link } from "../ui/link";

/** Every call to the engine about a position gets them. */
export type Options = Record<string, string | number>;

/** The values that one option can take, each with its title. */
export interface Menu {
  name: string;
  title: string;
  values: [value: string | number, title: string][];
}

const choicesOf = ({ values }: Menu) => values.map(([value, title]): Choice => [`${value}`, title]);

function chosen({ name, values }: Menu, text?: string): Options {
  const found = values.find(([value]) => `${value}` === text);
  return found ? { [name]: found[0] } : {};
}

export function readOptions(link: Link | undefined, menus: Menu[], usual: Options): Options {
  const read = (menu: Menu) => {
    const allowed = choicesOf(menu).map(([text]) => text);
    return chosen(menu, link?.choice(menu.name, allowed));
  };
  return Object.assign({}, usual, ...menus.map(read));
}

export const optionFields = (options: Options) =>
  Object.fromEntries(Object.entries(options).map(([name, value]) => [name, `${value}`]));

export function optionsText(options: Options, menus: Menu[]): string {
  const title = ({ name, values }: Menu) =>
    values.find(([value]) => value === options[name])?.[1] ?? options[name];
  return menus.map(title).filter(Boolean).join(" · ");
}

export function optionControls(options: Options, menus: Menu[], change: (to: Options) => unknown) {
  if (!menus.length) return nothing;
  return html`<div class="pb-pair">${menus.map((menu) =>
    select(menu.title, choicesOf(menu), `${options[menu.name]}`, (text) =>
      change({ ...options, ...chosen(menu, text) }),
    ),
  )}</div>`;
}
