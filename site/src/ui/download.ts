/** Hands the reader a text as a file. */
export function download(name: string, text: string, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the address only once the reader has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
