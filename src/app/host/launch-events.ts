import type { Notice } from '../../ui/hud-model.ts';
import type { Session } from '../session.ts';
import type { Host } from './host.ts';
import { watchLaunch } from './launch-socket.ts';
import type { TreasureReporter } from './treasure-reporter.ts';

/** Forwards the CLI's map updates, errors and treasure totals to `host` and `session`. */
export function forwardLaunchEvents(
  host: Host,
  session: Session,
  reporter: TreasureReporter,
): void {
  let errorNotice: Notice | undefined;
  watchLaunch(host.launch, {
    onConnect: reporter.sendCounts,
    onMap: host.replaceMap,
    onMessage(message, launchId) {
      if ('problem' in message) {
        const text = 'The map’s file has a fault, so its last good version is kept';
        session.notice.value = errorNotice = { kind: 'error', text, details: [message.problem] };
      } else if ('revision' in message) {
        if (session.notice.value === errorNotice) session.notice.value = undefined;
      } else if (launchId === host.launch?.id)
        session.treasureCounter.mergeTotal(message.sinceStart);
    },
  });
}
