/** A double tap asks for the same file twice within this time. */
const repeatMs = 450;
let last = { file: "", at: 0 };

/** Hands some text or bytes to the browser as a download. */
export function saveFile(name: string, content: BlobPart): void {
  // An iPhone adds .txt to the name of what is text, or has no type and looks like it.
  const blob = new Blob([content], { type: "application/octet-stream" });
  const [before, at] = [last, performance.now()];
  last = { file: `${name} ${blob.size}`, at };
  if (last.file === before.file && at - before.at < repeatMs) return;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
