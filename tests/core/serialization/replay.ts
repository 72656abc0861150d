import { createRunDriver, encodeChunks, loadLink } from './run-fixture.ts';

/** Replays a recorded game. Runs in Node and in a browser. */
export async function replayRecording({ link, answers }) {
  const driver = createRunDriver(await loadLink(link));
  const events = answers.flatMap((action) => driver.applyAction(action));
  return JSON.parse(JSON.stringify({ events, progress: encodeChunks(driver.run, 'whole') }));
}
