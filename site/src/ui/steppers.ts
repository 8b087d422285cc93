import { button } from "./controls";
import { translate } from "./i18n";

const t = translate({
  en: { first: "Start", previous: "Back", next: "Forward", last: "End" },
  fr: { first: "Début", previous: "Reculer", next: "Avancer", last: "Fin" },
});

/** Four buttons that go along a line of moves, of which `ply` are on show. */
export function steppers(
  { ply, line }: { ply: number; line: readonly string[] },
  goTo: (ply: number) => void,
) {
  const stops = { first: 0, previous: ply - 1, next: ply + 1, last: line.length };
  return (["first", "previous", "next", "last"] as const).map((icon) => {
    const stop = stops[icon];
    const disabled = stop === ply || stop < 0 || stop > line.length;
    return button(t[icon], () => goTo(stop), { icon, disabled });
  });
}
