// The entry point of the castle's lazily loaded chunk, so that resuming a save takes one request.
export { castleCodec } from './codec/castle-codec.ts';
export { createCastleController, startCastleGame } from './controller.tsx';
