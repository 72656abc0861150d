import '../styles/toast.css';

const DURATION_MS = 6000;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a connection status at the edge of the screen. It takes no input and hides no notice. */
export function showToast(text: string): void {
  const toast = document.getElementById('toast') as HTMLElement;
  toast.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => toast.replaceChildren(), DURATION_MS);
}
