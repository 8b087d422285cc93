// Draws the icons of the installed site from its logo, into the folder given (the site's assets/).
import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [folder, background, ...sizes] = process.argv.slice(2);
const read = (path) => readFileSync(new URL(path, import.meta.url));

// A phone may crop an icon to a disc of four fifths of its width.
const logo = `${read("static/assets/logo.svg")}`.replace(
  "<svg",
  '<svg x="12" y="12" width="76" height="76"',
);
const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${logo}</svg>`;

await initWasm(read(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm")));
for (const size of sizes) {
  const picture = new Resvg(icon, { background, fitTo: { mode: "width", value: Number(size) } });
  writeFileSync(`${folder}/icon-${size}.png`, picture.render().asPng());
}
