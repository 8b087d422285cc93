import type { Projection } from "./projection";
import type { Move, Point } from "./view";

// As parts of a step: less than the first is a tap, and more than the second plays the move.
const TAP = 0.25;
const COMMIT = 0.45;

/** A pointer held down on a piece. It follows whichever offered move points its way. */
export class Drag {
  started = false;
  move?: Move;
  part = 0;

  constructor(
    readonly cell: string,
    private readonly origin: PointerEvent,
  ) {}

  /** The way travelled, in the drawing's units, once it is more than a tap. */
  travel(event: PointerEvent, on: Projection, widthOnScreen: number): Point | undefined {
    const scale = on.surface.width / widthOnScreen;
    const x = (event.clientX - this.origin.clientX) * scale;
    const y = (event.clientY - this.origin.clientY) * scale;
    this.started ||= Math.hypot(x, y) > TAP * on.surface.pitch;
    return this.started ? [x, y] : undefined;
  }

  aim([x, y]: Point, on: Projection, moves: readonly Move[]) {
    const along = (move: Move) => {
      const [dx, dy] = on.stride(move);
      return (x * dx + y * dy) / on.surface.pitch;
    };
    // Within 30 degrees only: a drag in a blocked direction must not play the one beside it.
    this.move = moves.find((move) => along(move) > Math.hypot(x, y) * Math.cos(Math.PI / 6));
    this.part = this.move ? Math.min(1, along(this.move) / on.surface.pitch) : 0;
  }

  get committed(): Move | undefined {
    return this.part > COMMIT ? this.move : undefined;
  }
}
