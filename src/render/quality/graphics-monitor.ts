import type { WebGLRenderer } from 'three';
import { interceptLinkErrors } from './link-errors.ts';

export type GraphicsFailure = 'context-lost' | 'link-failed';
export type GraphicsFailureListener = (failure: GraphicsFailure | undefined) => void;

/** Browsers restore a recoverable context in about a second, which should not interrupt play. */
export const RESTORE_TIMEOUT_MS = 2000;

/** Tracks whether `renderer` can draw, and reports each change to one listener. */
export class GraphicsMonitor {
  hasLinkError = false;
  private readonly renderer: WebGLRenderer;
  private listener: GraphicsFailureListener | undefined;
  private reportedFailure: GraphicsFailure | undefined;
  private restoreTimer: ReturnType<typeof setTimeout> | undefined;
  private hasRestoreTimedOut = false;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    interceptLinkErrors(renderer.getContext(), () => {
      this.hasLinkError = true;
      this.scheduleReport();
    });
    renderer.domElement.addEventListener('webglcontextlost', this.restartTimer);
    renderer.domElement.addEventListener('webglcontextrestored', () => {
      this.hasRestoreTimedOut = false;
      this.restartTimer();
      this.clearLinkError();
    });
    document.addEventListener('visibilitychange', this.restartTimer);
  }

  /** False from the moment of a failure, which is earlier than its report. */
  get canDraw(): boolean {
    return !this.hasLinkError && !this.renderer.getContext().isContextLost();
  }

  /** Calls `listener` now and on each change. `undefined` means that there is no failure. */
  setListener(listener: GraphicsFailureListener): void {
    this.listener = listener;
    listener(this.reportedFailure);
  }

  /** Allows drawing again. The next draw sets the error again if it uses a program that failed. */
  clearLinkError(): void {
    // three would otherwise skip `useProgram` for the program that it selected last.
    this.renderer.resetState();
    this.hasLinkError = false;
    this.scheduleReport();
  }

  /** Mobile browsers drop a hidden tab's context and restore it on return, so only visible time counts. */
  private readonly restartTimer = (): void => {
    clearTimeout(this.restoreTimer);
    if (document.hidden || !this.renderer.getContext().isContextLost()) return;
    this.restoreTimer = setTimeout(() => {
      this.hasRestoreTimedOut = true;
      this.scheduleReport();
    }, RESTORE_TIMEOUT_MS);
  };

  /** Deferred, because a link error is detected inside a draw and the listener may start another. */
  private scheduleReport(): void {
    queueMicrotask(() => {
      const linkFailure = this.hasLinkError ? 'link-failed' : undefined;
      const failure = this.hasRestoreTimedOut ? 'context-lost' : linkFailure;
      if (failure === this.reportedFailure) return;
      this.reportedFailure = failure;
      this.listener?.(failure);
    });
  }
}
