export function downloadFile(fileName: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // Some browsers read the blob only after `click` has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadSaveFile(title: string, save: object): void {
  const file = new Blob([`${JSON.stringify(save)}\n`], { type: 'application/json' });
  downloadFile(`${title}.torchstep.json`, file);
}
