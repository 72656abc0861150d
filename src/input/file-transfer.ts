/**
 * Consumes a drop or paste and returns its file or text, unless it is text for an editable element.
 */
export function takeTransferredFile(event: ClipboardEvent | DragEvent): File | undefined {
  const isDrop = 'dataTransfer' in event;
  const data = isDrop ? event.dataTransfer : event.clipboardData;
  const file = data?.files[0];
  if (!file && (event.target as Element).matches(':read-write')) return undefined;
  event.preventDefault();
  const text = data?.getData('text/plain');
  return file ?? (text ? new File([text], isDrop ? 'Dropped map' : 'Pasted map') : undefined);
}

/** Calls `onFile` for each file or text that is dropped or pasted on the page. */
export function listenForTransferredFiles(onFile: (file: File) => void): void {
  const onTransfer = (event: ClipboardEvent | DragEvent): void => {
    const file = takeTransferredFile(event);
    if (file) onFile(file);
  };
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', onTransfer);
  addEventListener('paste', onTransfer);
}
