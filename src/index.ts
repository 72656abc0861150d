// The public API of the npm package, documented in docs/package.md.
export type { GameDriver } from './core/engine/driver.ts';
export type { TravelMethod, WorldEvent } from './core/engine/events.ts';
export type { Move } from './core/engine/moves.ts';
export type { Action, PlayerView, Prompt } from './core/engine/rules.ts';
export type { Direction, Point, Pose } from './core/grid/direction.ts';
export {
  GOAL_FLAG,
  type Grid,
  getCell,
  getItem,
  getTerrain,
  Item,
  isGoal,
  Terrain,
} from './core/grid/grid.ts';
export type {
  AdventureDefinition,
  AdventureEntity,
  AdventureFloor,
} from './core/world/adventure-definition.ts';
export { type Actor, type Entity, type EntityId, PLAYER_ID } from './core/world/entity.ts';
export { ENTITY_KINDS, type EntityKind } from './core/world/entity-kinds.ts';
export type { LevelView, Tile } from './core/world/level-view.ts';
export { MapError, type SourceLocation } from './core/world/map-error.ts';
export {
  type EntityDefinition,
  getStartLevel,
  type LevelDefinition,
  type StartLevel,
  type WorldDefinition,
} from './core/world/world-definition.ts';
export type { WorldPosition } from './core/world/world-position.ts';
export { type AdventureParseResult, parseAdventure } from './formats/adventure/parse-adventure.ts';
export { writeAdventure } from './formats/adventure/write-adventure.ts';
export type {
  ImportedAdventure,
  ImportOptions,
} from './formats/import/convert-to-adventure.ts';
export type { ImportReport } from './formats/import/import-report.ts';
export type { Role } from './formats/maze/legend.ts';
export type { MazeReading, TokenSummary } from './formats/maze/maze-reading.ts';
export type { ParseOptions, ParseResult } from './formats/parse-map.ts';
export { type ConvertedMap, convertMap, type OutputFormat } from './formats/writers/convert-map.ts';
export { writeKeyDungeon, writeMarkedMaze, writeMaze } from './formats/writers/write-map.ts';
export { writeMapJson } from './formats/writers/write-map-json.ts';
export type { AdventureAction } from './games/adventure/rules/adventure-rules.ts';
export type { AdventureState, AdventureView } from './games/adventure/rules/adventure-state.ts';
export type { AdventureEvent } from './games/adventure/rules/events.ts';
export type { Solution } from './games/adventure/rules/solver/solve-adventure.ts';
export type { CastleEvent } from './games/castle/rules/events.ts';
export type { CastlePrompt } from './games/castle/rules/prompts.ts';
export type { CastleState } from './games/castle/rules/state.ts';
export type { CastleView } from './games/castle/rules/view.ts';
export type { CrawlEvent, CrawlState, CrawlView } from './games/crawl/rules/crawl-state.ts';
export type {
  AdventureOptions,
  Difficulty,
} from './generators/adventure/generate-adventure.ts';
export { getDailyAdventureOptions, getDailyOptions } from './generators/daily.ts';
export type { GeneratorOptions } from './generators/generate-map.ts';
export { type SolveAdventureOptions, solveAdventure } from './package/adventure-api.ts';
export {
  convertToAdventure,
  generateAdventure,
  generateMap,
  parseMap,
} from './package/checked-options.ts';
export {
  type AdventureGame,
  type CastleGame,
  type CastleGameOptions,
  type CrawlGame,
  createGame,
  type GameOptions,
} from './package/create-game.ts';
