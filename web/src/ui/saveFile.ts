/** Hands some text or bytes to the browser as a download. */
export function saveFile(name: string, content: BlobPart): void {
  // An iPhone adds .txt to the name of what is text, or has no type and looks like it.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
