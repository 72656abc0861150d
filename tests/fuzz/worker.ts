import { parentPort, workerData } from 'node:worker_threads';
import { FUZZ_TARGETS, runFuzzCase } from './targets.ts';

parentPort.on('message', (seed: number) =>
  runFuzzCase(FUZZ_TARGETS[workerData], seed).then(
    (isAccepted) => parentPort.postMessage({ isAccepted }),
    (error) => parentPort.postMessage({ failure: String(error.stack) }),
  ),
);
parentPort.postMessage('ready');
