// Runs at the top of the theme's search worker, which has no setting for accents. They are taken
// off both the index and the query, so that either spelling finds the other.
{
  const plain = (text) =>
    text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("œ", "oe");

  // The first message brings the pages, and each of the others a query.
  addEventListener("message", ({ data: message }) => {
    if (typeof message.data === "string") {
      message.data = plain(message.data);
      return;
    }
    const { run } = lunr.Pipeline.prototype;
    lunr.Pipeline.prototype.run = function (tokens) {
      for (const token of tokens) token.update(plain);
      return run.call(this, tokens);
    };
  });

  // The page that a result opens highlights its `terms`, so they need the page's own spelling too.
  const send = self.postMessage;
  self.postMessage = (message) => {
    for (const { title, text, terms } of message.data?.items.flat() ?? []) {
      for (const [, word] of (title + text).matchAll(/<mark>(\p{L}+)/gu)) {
        if (plain(word) !== word.toLowerCase()) terms[word.toLowerCase()] = true;
      }
    }
    send(message);
  };
}
