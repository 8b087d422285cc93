/** Hands the reader a file. Its name may come from a stranger, so it keeps only plain signs. */
export function download(name: string, content: string | Blob, type = "text/plain") {
  const href = URL.createObjectURL(
    typeof content === "string" ? new Blob([content], { type }) : content,
  );
  const plain = name.replace(/[^\p{L}\p{N}.-]+/gu, "_");
  Object.assign(document.createElement("a"), { href, download: plain }).click();
  // Some browsers read the address only once the reader has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
