import type { Move, Point, Surface } from "./view";

/** Where things stand on screen, the board being flipped or not. */
export class Projection {
  constructor(
    readonly surface: Surface,
    private readonly flipped: boolean,
  ) {}

  turn([x, y]: Point): Point {
    return this.flipped ? [-x, -y] : [x, y];
  }

  at(place: string): Point {
    return this.turn(this.surface.cells[place] ?? this.surface.slots[place] ?? [0, 0]);
  }

  isSlot(place: string): boolean {
    return place in this.surface.slots;
  }

  angle(move: Move): number {
    return move.angle + (this.flipped ? 180 : 0);
  }

  /** The displacement of one step of `move`. */
  stride(move: Move): Point {
    const radians = (this.angle(move) * Math.PI) / 180;
    return [this.surface.pitch * Math.cos(radians), this.surface.pitch * Math.sin(radians)];
  }

  /** The CSS transform of a piece on `place`, or `part` of the way through `move` from there. */
  transform(place: string, move?: Move, part = 0): string {
    const [x, y] = this.at(place);
    const [dx, dy] = move ? this.stride(move) : [0, 0];
    const scale = this.isSlot(place) ? this.surface.slot_scale : 1;
    return `translate(${x + dx * part}px, ${y + dy * part}px) scale(${scale})`;
  }

  /** The cell that an arrow key leads to. Going up or down, it keeps close to `column`. */
  neighbour(cell: string, [right, down]: Point, column: number): string {
    const [x0, y0] = this.at(cell);
    const cost = (candidate: string) => {
      const [x, y] = this.at(candidate);
      const ahead = (x - x0) * right + (y - y0) * down;
      if (ahead <= 0 || (right && y !== y0)) return Number.POSITIVE_INFINITY;
      return ahead * this.surface.width + Math.abs(x - column);
    };
    return Object.keys(this.surface.cells).reduce((a, b) => (cost(b) < cost(a) ? b : a), cell);
  }
}
