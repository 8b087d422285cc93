// From a page with a board: has the service worker copy the site, and says so once it has.
import { engine } from "../engine/client";
import { translate } from "../ui/i18n";

const t = translate({ en: "Available offline", fr: "Disponible hors ligne" });

const { serviceWorker, connection } = navigator as Navigator & {
  connection?: { saveData: boolean };
};

// The engine that the reader is waiting for goes first. One who saves data must have asked for it.
await new Promise<void>((resolve) => {
  engine.watch(({ state }) => {
    if (state === "ready" || (state !== "loading" && !connection?.saveData)) resolve();
  });
});

serviceWorker.onmessage = () => document.querySelector(".pb-offline")?.replaceChildren(t);

// The hash in the address of the page's script tells the service worker which build is asking.
const build = document.querySelector<HTMLScriptElement>("script[src*='/code/main-']")?.src;
const ask = () => serviceWorker.ready.then(({ active }) => active?.postMessage(build));
serviceWorker.oncontrollerchange = ask;
void ask();

/** Firefox stops a service worker that has had no event for a minute, even in mid-download. */
async function keepAwake(registration: ServiceWorkerRegistration) {
  while (registration.installing) {
    registration.installing.postMessage("");
    await new Promise((resolve) => setTimeout(resolve, 5000));
  }
}

async function register() {
  try {
    const registration = await serviceWorker.register(new URL("../../sw.js", import.meta.url));
    registration.onupdatefound = () => keepAwake(registration);
    if (registration.installing) await keepAwake(registration);
    else await registration.update();
  } catch {
    // There is no network, or no storage. The page needs neither, and the next one tries again.
  }
}
addEventListener("online", register);
void register();
