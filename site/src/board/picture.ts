// The position on a board as a file that needs nothing else: no style sheet, font or engine.
import { html, render } from "lit";
import { button } from "../ui/controls";
import { download } from "../ui/download";
import { translate } from "../ui/i18n";
import type { Board } from "./board";
import { draw } from "./drawing";
import { Projection } from "./projection";

const t = translate({
  en: { svg: "SVG image", png: "PNG image" },
  fr: { svg: "Image SVG", png: "Image PNG" },
});

const PAPER = "#faf6ee";
const INK = "#2a221b";
/** Of the longer side: in pixels for each format, and the margin as a part of it. */
const SIZES = { svg: 640, png: 1200 };
const MARGIN = 0.025;

/** Two buttons that save what the board of `host` shows, turned and numbered as it is. */
export function pictureButtons(host: Element, game: string) {
  const save = async (format: keyof typeof SIZES) => {
    const image = picture(host.querySelector("pb-board") as Board, SIZES[format]);
    download(`${game}-position.${format}`, format === "svg" ? image : await rasterised(image));
  };
  return html`<div class="pb-two-up">${(["svg", "png"] as const).map((format) =>
    button(t[format], () => save(format), { icon: "download" }),
  )}</div>`;
}

function picture({ view, flipped, numbered }: Board, size: number): Blob {
  const layers = document.createElement("div");
  const on = new Projection(view.surface, flipped);
  render(draw({ view, on, numbered, prefix: "pb-" }), layers);
  // Only browsers read a transform from a style.
  for (const part of layers.querySelectorAll<SVGElement>("[style*=transform]")) {
    part.setAttribute("transform", part.style.transform.replace(/px|deg/g, ""));
    part.removeAttribute("style");
  }
  const margin = Math.round(MARGIN * Math.max(view.surface.width, view.surface.height));
  const [width, height] = [view.surface.width + 2 * margin, view.surface.height + 2 * margin];
  const scale = size / Math.max(width, height);
  const sheet = document.createElement("div");
  render(
    html`<svg width=${Math.round(scale * width)} height=${Math.round(scale * height)}
      viewBox="${-width / 2} ${-height / 2} ${width} ${height}" role="img" color=${INK}
      font-family="sans-serif" font-weight="600" text-anchor="middle" aria-label=${view.description}>
      <rect x=${-width} y=${-height} width=${2 * width} height=${2 * height} fill=${PAPER} />
    </svg>`,
    sheet,
  );
  const root = sheet.firstElementChild as Element;
  root.append(...layers.querySelectorAll(":scope > svg > *"));
  const text = new XMLSerializer().serializeToString(root).replace(/<!--.*?-->/g, "");
  return new Blob([text], { type: "image/svg+xml" });
}

async function rasterised(drawing: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(drawing) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
