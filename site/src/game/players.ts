import type { Choice } from "../ui/controls";
import { translate } from "../ui/i18n";

/** The answer of the `players` operation. */
export interface Roster {
  players: string[];
  levels: string[];
  layouts: { name: string; title: string; position: string }[];
}

const t = translate({
  en: {
    level: (rank: number) => `Level ${rank}`,
    first: "beginner",
    last: "full strength",
    random: "Random moves",
  },
  fr: {
    level: (rank) => `Niveau ${rank}`,
    first: "débutant",
    last: "pleine force",
    random: "Coups au hasard",
  },
});

/** The engines that a reader can pick, weakest first. */
export function playerChoices({ levels }: Roster): Choice[] {
  const notes = { 0: t.first, [levels.length - 1]: t.last };
  return [
    ["random", t.random],
    ...levels.map(
      (name, index): Choice => [
        name,
        [t.level(index + 1), notes[index]].filter(Boolean).join(" · "),
      ],
    ),
  ];
}
