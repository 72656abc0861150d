import { Howler } from 'howler';
import { SOUNDS } from '../../../../assets/theme/sounds.ts';
import { createAudioEngine } from '../../../../src/audio/audio-engine.ts';

/** Every source that has started, with its `offset` and `duration` in its buffer. */
const sources = [];
const { start, stop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when, offset, duration) {
  sources.push(Object.assign(this, { offset, duration, isPlaying: true }));
  start.call(this, when, offset, duration);
};
AudioBufferSourceNode.prototype.stop = function (when) {
  this.isPlaying = false;
  stop.call(this, when);
};
const getLoops = () => sources.filter(({ loop, isPlaying }) => loop && isPlaying);

const engine = createAudioEngine(SOUNDS);
document.addEventListener('keydown', () => engine.playSound('step'));

while (Howler.usingWebAudio && !Howler.ctx) await new Promise((resolve) => setTimeout(resolve));
const splitter = Howler.ctx && new ChannelSplitterNode(Howler.ctx, { numberOfOutputs: 2 });
Howler.masterGain?.connect(splitter);
const analysers = [0, 1].map((channel) =>
  splitter?.connect(new AnalyserNode(Howler.ctx, { fftSize: 16_384 }), channel),
);

/** The peak of the latest output samples on `channel`: 0 is left and 1 is right. */
function getPeak(channel = 0) {
  const samples = new Float32Array(analysers[channel].fftSize);
  analysers[channel].getFloatTimeDomainData(samples);
  return Math.max(...samples);
}

/** By default the listener is at the origin, facing north, in an environment that has no loop. */
const setAmbience = (overrides) =>
  engine.updateAmbience({
    environment: 'void',
    eye: { x: 0, y: 0 },
    yaw: 0,
    torches: [],
    treasures: [],
    ...overrides,
  });

Object.assign(window, { engine, sources, getLoops, getPeak, setAmbience });

// The page does this itself, because any `page.evaluate` counts as a user gesture.
if (location.search === '?locked') {
  for (let i = 0; i < 10; i++) engine.playSound('fanfare');
  await Promise.all([
    engine.loadGroup('common'),
    new Promise((resolve) => setTimeout(resolve, 1000)),
  ]);
}
console.info(Howler.ctx?.state ?? 'absent');
