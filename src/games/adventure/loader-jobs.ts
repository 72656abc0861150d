// What the loader needs of the adventure, on the main thread or in its worker. It uses no DOM.
export { adventureCodec } from './codec/adventure-codec.ts';
export { applyAdventureEdit, createAdventureRun } from './create-run.ts';
