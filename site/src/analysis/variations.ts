// The choice among the lines of a study.
import { html, nothing } from "lit";
import { firstMover, firstNumber, type View } from "../board/view";
import { button, type Choice, select } from "../ui/controls";
import { translate } from "../ui/i18n";
import { type Study, sharedPlies } from "./study";

const t = translate({
  en: {
    line: "Line",
    game: "The game",
    prune: "Delete",
  },
  fr: {
    line: "Variante",
    game: "La partie",
    prune: "Supprimer",
  },
});

const MOVES_NAMED = 3;

/** `changed` is called once the study has moved. */
export function variations(study: Study, view: View, changed: () => void) {
  if (study.lines.length < 2) return nothing;
  const partings = study.lines.map((line) => sharedPlies(line, study.game));
  const choices = study.lines.map((line, index): Choice => {
    const parting = partings[index] ?? 0;
    const half = parting + (firstMover(view) === "white" ? 1 : 0);
    const first = firstNumber(view);
    const number = first ? `${first + parting}.` : `${(half >> 1) + 1}${half % 2 ? "…" : "."}`;
    const moves = line.slice(parting, parting + MOVES_NAMED).join(" ");
    return [`${index}`, index ? `${number} ${moves}` : t.game];
  });
  const choose = (value: string) => {
    const index = Number(value);
    study.goTo(index ? (partings[index] ?? 0) + 1 : Math.min(study.ply, study.trunk), index);
    changed();
  };
  const prune = () => {
    study.prune();
    changed();
  };
  return html`<div class="pb-field-row">
    ${select(t.line, choices, `${study.index}`, choose)}
    ${button(t.prune, prune, { disabled: !study.index })}
  </div>`;
}
