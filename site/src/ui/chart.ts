// A line over a shaded band, for figures that change while the reader watches.
import { html, nothing, svg } from "lit";

const WIDTH = 300;
const HEIGHT = 92;
const LEFT = 42;
const MARGIN = 8;

export interface Chart {
  label: string;
  values: readonly number[];
  band?: readonly (readonly [low: number, high: number])[];
  /** The ruled heights. The lowest and the highest bound the picture. */
  ticks: readonly number[];
  format: (value: number) => string;
}

export function lineChart({ label, values, band = [], ticks, format }: Chart) {
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  // A short series leaves room for what is to come.
  const x = (index: number) =>
    LEFT + ((WIDTH - LEFT - MARGIN) * index) / Math.max(values.length - 1, 9);
  const y = (value: number) =>
    MARGIN + (HEIGHT - 2 * MARGIN) * Math.min(1, Math.max(0, (high - value) / (high - low)));
  const points = (series: readonly number[]) =>
    series.map((value, index) => `${x(index).toFixed(1)},${y(value).toFixed(1)}`);
  const outline = [
    ...points(band.map(([bottom]) => bottom)),
    ...points(band.map(([, top]) => top)).reverse(),
  ];
  const last = values.at(-1);
  return html`<svg class="pb-live-chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${label}>
    ${ticks.map(
      (tick) => svg`<line x1=${LEFT} x2=${WIDTH} y1=${y(tick)} y2=${y(tick)} />
        <text x=${LEFT - 6} y=${y(tick)}>${format(tick)}</text>`,
    )}
    <polygon points=${outline.join(" ")} />
    <polyline points=${points(values).join(" ")} />
    ${last === undefined ? nothing : svg`<circle cx=${x(values.length - 1)} cy=${y(last)} r="3.5" />`}
  </svg>`;
}
