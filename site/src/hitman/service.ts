// The data of proofboard/service/operations/hitman, which explains each field.
import type { View } from "../board/view";
import { Service } from "../game/service";

export const service = new Service({ game: "hitman" });

/** The arguments of "hitman state". */
export interface Game {
  map: string;
  phase: number;
  actions: string[];
  fog?: boolean;
  hearing?: boolean;
  deduce?: boolean;
  trail?: number;
  plan?: string[];
}

export interface Size {
  width: number;
  height: number;
}

export interface Scene {
  view: View;
  size: Size;
  goal: string;
  last: string;
  penalty: number;
  heard: string;
  people: { guards: number; civilians: number };
  carried: string[];
  cells: { seen: number; deduced: number; unknown: number };
  score: number;
  proved: Record<string, string>;
  controls: Record<string, string | undefined>;
  titles: Record<string, string>;
}

export interface Plan {
  optimal: boolean;
  penalty: number | null;
  lower_bound: number;
  actions: string[];
  reason: string | null;
}

/** What the build tells an element made from a Hitman block. */
export interface Embedded {
  start: Game;
  scene: Scene;
  maps: string[];
  /** HTML: the key to the drawing. */
  legend: string;
}
