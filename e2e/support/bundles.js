// The client's files, as a browser would find them.

/** The paths of the scripts and style sheets that `text` names, and of those that they load later. */
export async function bundlesOf(server, text, found = new Set()) {
  for (const name of text.match(/(?<=\/assets\/|"\.\/)\w+-\w{8}\.(js|css)/g) ?? []) {
    const path = `/assets/${name}`;
    if (found.has(path)) continue;
    found.add(path);
    await bundlesOf(server, await (await fetch(server.url + path)).text(), found);
  }
  return [...found];
}
