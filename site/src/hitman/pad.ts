// Playing: by the board's cells, by the keyboard and by buttons.
import { html, nothing } from "lit";
import type { Move } from "../board/view";
import { button } from "../ui/controls";
import { translate } from "../ui/i18n";
import { missionBoard } from "./display";
import type { Mission } from "./mission";

const t = translate({
  en: {
    help:
      "An arrow key turns Hitman that way, then walks. E uses what he stands on, N neutralises, " +
      "S puts on the suit, Backspace undoes. Shift and the arrow keys read the cells.",
    use: "Take or kill",
    neutralise: "Neutralise",
    undo: "Undo",
    restart: "Restart",
  },
  fr: {
    help:
      "Une flèche tourne Hitman de ce côté, puis le fait avancer. E agit sur sa case, N neutralise, " +
      "S enfile le costume, Retour arrière annule. Maj et les flèches parcourent les cases.",
    use: "Prendre ou éliminer",
    neutralise: "Neutraliser",
    undo: "Annuler",
    restart: "Reprendre",
  },
});

const KEYS: Record<string, string> = {
  arrowup: "N",
  arrowright: "E",
  arrowdown: "S",
  arrowleft: "W",
  e: "use",
  n: "neutralise",
  s: "wear",
  backspace: "undo",
};

/** Gives the keys to the mission wherever the focus is in `host`, but in a field. */
export function listenToKeys(host: HTMLElement, playable: () => Mission | undefined) {
  const listener = (event: KeyboardEvent) => {
    const [control, mission] = [KEYS[event.key.toLowerCase()], playable()];
    const modified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
    if (!control || !mission || modified) return;
    if ((event.target as Element).closest("input, select, textarea")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return; // every action has a price
    void (control === "undo" ? mission.undo() : mission.press(control));
  };
  host.addEventListener("keydown", listener, { capture: true });
}

export function playableBoard(mission: Mission, locked = false) {
  const play = ({ move }: Move) => {
    const { controls } = mission.scene;
    void mission.press(Object.keys(controls).find((control) => controls[control] === move) ?? "");
  };
  return missionBoard(mission, locked ? {} : { play, help: t.help });
}

export function pad(mission: Mission, locked = false) {
  const { controls, titles } = mission.scene;
  const key = (control: string, idle = "", icon?: "left" | "forward" | "right") =>
    button(titles[controls[control] ?? ""] ?? idle, () => mission.press(control), {
      icon,
      disabled: locked || !controls[control],
      primary: !icon && Boolean(controls[control]),
    });
  const deeds = html`<div class="pb-tools pb-deeds">
    ${key("use", t.use)}${key("neutralise", t.neutralise)}${key("wear", titles.put_on_suit)}
  </div>`;
  return html`<div class="pb-tools pb-steering">
      ${key("left", titles.turn_anti_clockwise, "left")}${key("forward", titles.move, "forward")}
      ${key("right", titles.turn_clockwise, "right")}
    </div>
    ${mission.game.phase === 2 ? deeds : nothing}`;
}

export function retreats(mission: Mission, locked = false) {
  const disabled = locked || !mission.game.actions.length;
  return [
    button(t.undo, () => mission.undo(), { icon: "undo", disabled }),
    button(t.restart, () => mission.restart(), { icon: "restart", disabled }),
  ];
}
