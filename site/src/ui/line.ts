import { html } from "lit";

/** Moves in a row. A click gives `pick` the number of moves up to that one. */
export function moveLine(moves: readonly string[], pick: (count: number) => unknown, current = 0) {
  return html`<div class="pb-line">${moves.map(
    (move, index) => html`<button type="button" aria-current=${index + 1 === current}
      @click=${() => pick(index + 1)}>${move}</button>`,
  )}</div>`;
}
