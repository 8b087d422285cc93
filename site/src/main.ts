// Runs on every page, so it stays tiny: `<pb-NAME>` brings in pages/NAME.ts when a page holds one.

const hosts = [...document.querySelectorAll("[data-page-element]")];
for (const name of new Set(hosts.map((host) => host.localName.replace("pb-", "")))) {
  void import(`./pages/${name}.ts`);
}

// Scripts may call the engine as soon as the page has loaded, before any element has fetched it.
if (document.querySelector("pb-board, [data-page-element]")) {
  window.proofboard = {
    call: async (...request) => (await import("./engine/client")).engine.call(...request),
  };
}

// What a page shows lives in its address, and must follow the reader into the other language.
for (const link of document.querySelectorAll<HTMLAnchorElement>("a.pb-language")) {
  for (const type of ["click", "pointerdown", "focus"]) {
    link.addEventListener(type, () => {
      link.search = location.search;
      link.hash = location.hash;
    });
  }
}
