import assert from 'node:assert';
import { parse as parseYaml, stringify as stringifyYaml } from 'yaml';
import { ProtocolSession } from '../../src/cli/program/protocol-session.ts';
import { MOVES } from '../../src/core/engine/moves.ts';
import {
  createRandom,
  getRandomInt,
  pickRandomItem,
  type Random,
} from '../../src/core/engine/random.ts';
import { decodeReplayLink } from '../../src/core/serialization/decode-replay.ts';
import { decodeLink } from '../../src/core/serialization/link.ts';
import { isReplayLink, RECORDING_SEPARATOR } from '../../src/core/serialization/replay-link.ts';
import { decodeSave } from '../../src/core/serialization/save-file.ts';
import { assertValid, SaveFormatError } from '../../src/core/serialization/validation.ts';
import { MapError } from '../../src/core/world/map-error.ts';
import { createBlankDraft } from '../../src/editor/document/draft.ts';
import { applyTypedText, formatDraftText } from '../../src/editor/document/draft-text.ts';
import { fromStoredDraft, toStoredDraft } from '../../src/editor/document/stored-draft.ts';
import { validateDraft } from '../../src/editor/validation/validate-draft.ts';
import { parseAdventure } from '../../src/formats/adventure/parse-adventure.ts';
import { isMoveList } from '../../src/formats/moves/is-move-list.ts';
import { parseMoves } from '../../src/formats/moves/parse-moves.ts';
import { parseMap } from '../../src/formats/parse-map.ts';
import {
  decodeProgressFile,
  encodeProgressFile,
} from '../../src/games/adventure/campaign/stored-progress.ts';
import { decodeRecordingLink } from '../../src/games/crawl/codec/recording-link.ts';
import { fromStoredEvent, toStoredEvent } from '../../src/games/crawl/codec/stored-events.ts';
import { createProtocolMaze } from '../../src/games/crawl/rules/protocol/protocol-maze.ts';
import { playMoves } from '../../src/games/crawl/rules/recording/play-moves.ts';
import { RunRecorder } from '../../src/games/crawl/rules/recording/run-recorder.ts';
import { RunTimeline } from '../../src/games/crawl/rules/recording/run-timeline.ts';
import { fromStoredTable, toAllChunks } from '../../src/table/codec/stored-table.ts';
import { Table } from '../../src/table/rules/table.ts';
import {
  createRunDriver as createStatsDriver,
  loadLink,
  toSaveJson,
} from '../core/serialization/run-fixture.ts';
import * as corpus from './corpus.ts';
import {
  CODECS,
  createRunDriver,
  exerciseAdventure,
  exerciseMap,
  exerciseRun,
} from './exercise.ts';
import { isOneIn, mutateData, mutateLink, mutatePng, mutateText } from './mutate.ts';

export interface FuzzTarget {
  createInput(random: Random): unknown;
  /** Rejects its input by returning undefined, or with a located MapError or a SaveFormatError. */
  parseInput(input): unknown;
  /** Uses the result of `parseInput`. */
  useResult(result, random: Random): unknown;
}

const ADVENTURE_WORDS = corpus.listWords(corpus.ADVENTURES);
const JSON_WORDS = corpus.listWords(corpus.JSON_MAPS);

/** Returns a save for each kind of prompt that the recorded castle game reaches. */
async function createCastleSaves() {
  const driver = createStatsDriver(await loadLink(corpus.RECORDED_GAMES.at(-1).link));
  const saveByTopic = new Map();
  for (const action of corpus.RECORDED_GAMES.at(-1).answers) {
    driver.applyAction(action);
    saveByTopic.set(driver.getPrompt().topic, toSaveJson(driver.run));
  }
  return [...saveByTopic.values()];
}
const CASTLE_SAVES = await createCastleSaves();
const SAVE_WORDS = corpus.listWords([corpus.SAVES, CASTLE_SAVES, MOVES]);

const parseText = (text: string, legend?: string) => unwrapResult(parseMap(text, { legend }));

function unwrapResult(result) {
  if (!result.ok) throw result.error;
  return result;
}

const MAZES = [corpus.TEXT_MAPS[0], corpus.TEXT_MAPS[4], corpus.TEXT_MAPS[16]].map((text) => {
  const map = parseText(text);
  return { map, maze: createProtocolMaze(map, 0) };
});

function playRecording({ world, layout }, squaresPerCell: number, events) {
  const timeline = new RunTimeline(world, layout, squaresPerCell);
  for (const event of events) timeline.addEvent(fromStoredEvent(toStoredEvent(event)));
  for (let position = 1; position <= timeline.length; position++) {
    const { pose, getLevel } = timeline.getView(position);
    getLevel(0).getMarks(pose.x, pose.y);
    timeline.getEvents(position);
  }
}

function mutateAdventure(random: Random) {
  const text = pickRandomItem(random, corpus.ADVENTURES);
  return isOneIn(random, 2)
    ? mutateText(random, text, ADVENTURE_WORDS)
    : stringifyYaml(mutateData(random, parseYaml(text), ADVENTURE_WORDS));
}

const mutateJson = (random: Random, samples: object[], words: string[]) =>
  JSON.parse(JSON.stringify(mutateData(random, pickRandomItem(random, samples), words)));

const mutateTextMap = (random: Random) =>
  mutateText(random, pickRandomItem(random, corpus.TEXT_MAPS));

const toDraftRecord = (draft) => toStoredDraft({ revision: 1, savedAt: 0, title: 'Fuzz', draft });
const DRAFT_RECORDS = [corpus.TEXT_MAPS[0], corpus.TEXT_MAPS[1], ...corpus.ADVENTURES].map((text) =>
  toDraftRecord(applyTypedText(createBlankDraft(), text)),
);

function exerciseDraft(draft) {
  validateDraft(draft);
  applyTypedText(draft, formatDraftText(draft).text);
  assert(fromStoredDraft(toDraftRecord(draft)), 'The record of a draft does not load');
}

const TABLE_DEFINITION = parseAdventure(corpus.STORED_TABLE.source).definition;

const decodeGameLink = async (link: string) => decodeSave(CODECS, await decodeLink(CODECS, link));

export const FUZZ_TARGETS: Record<string, FuzzTarget> = {
  'text mazes': { createInput: mutateTextMap, parseInput: parseText, useResult: exerciseMap },
  legends: {
    createInput: (random) => ({
      text: pickRandomItem(random, corpus.TEXT_MAPS),
      legend: mutateText(random, pickRandomItem(random, corpus.LEGENDS)),
    }),
    parseInput({ text, legend }) {
      const result = parseMap(text, { legend });
      // The error of an invalid legend has no location in the file.
      return result.ok ? result : undefined;
    },
    useResult: exerciseMap,
  },
  'PNG mazes': {
    createInput: (random) => mutatePng(random, pickRandomItem(random, corpus.PICTURES)),
    parseInput: parseText,
    useResult: exerciseMap,
  },
  'JSON maps and importers': {
    createInput(random) {
      const text = JSON.stringify(mutateJson(random, corpus.JSON_MAPS, JSON_WORDS));
      return isOneIn(random, 8) ? mutateText(random, text) : text;
    },
    parseInput: parseText,
    useResult: exerciseMap,
  },
  adventures: {
    createInput: mutateAdventure,
    parseInput: (text) => unwrapResult(parseAdventure(text)).definition,
    useResult: exerciseAdventure,
  },
  'move lists': {
    createInput: (random) => mutateText(random, pickRandomItem(random, corpus.MOVE_LISTS)),
    parseInput(text) {
      isMoveList(Buffer.from(text));
      return parseMoves(text, MOVES, 10_000);
    },
    useResult(moves, random) {
      const { map, maze } = pickRandomItem(random, MAZES);
      const played = playMoves(map, maze.layout, moves);
      playRecording(played.maze, played.maze.frame.squaresPerCell, played.events);
    },
  },
  saves: {
    createInput: (random) =>
      mutateJson(random, isOneIn(random, 3) ? CASTLE_SAVES : corpus.SAVES, SAVE_WORDS),
    parseInput: (save) => decodeSave(CODECS, save),
    useResult: exerciseRun,
  },
  'campaign progress': {
    createInput: (random) => mutateJson(random, [corpus.CAMPAIGN_PROGRESS], []),
    parseInput: decodeProgressFile,
    useResult: (progress) => decodeProgressFile(encodeProgressFile(progress)),
  },
  links: {
    createInput: (random) => mutateLink(random, pickRandomItem(random, corpus.LINKS), SAVE_WORDS),
    async parseInput(link) {
      if (link.includes(RECORDING_SEPARATOR)) {
        const recording = await decodeRecordingLink(link);
        const run = await decodeGameLink(link.split(RECORDING_SEPARATOR)[0]);
        assertValid(run.setup.game === 'crawl', 'its game is not a maze');
        return { run, recording };
      }
      if (!isReplayLink(link)) return { run: await decodeGameLink(link) };
      const { replay, gameFragment } = await decodeReplayLink(link);
      return {
        replay,
        run: await decodeGameLink(replay.chapterId ? corpus.LINKS[3] : gameFragment),
      };
    },
    useResult({ run, replay, recording }, random) {
      const { setup } = run;
      if (recording)
        return playRecording(
          { world: setup.world, layout: setup },
          recording.squaresPerCell,
          recording.events,
        );
      if (!replay) return exerciseRun(run, random);
      const driver = createRunDriver(run);
      for (const action of replay.actions) driver.applyAction(action);
    },
  },
  'editor text': {
    createInput: (random) => (isOneIn(random, 4) ? mutateAdventure(random) : mutateTextMap(random)),
    parseInput(text) {
      const draft = applyTypedText(createBlankDraft(), text);
      return draft.unparsedText === null ? draft : undefined;
    },
    useResult: exerciseDraft,
  },
  drafts: {
    createInput: (random) =>
      mutateData(random, pickRandomItem(random, DRAFT_RECORDS), ADVENTURE_WORDS),
    parseInput: (record) => fromStoredDraft(record)?.draft,
    useResult: exerciseDraft,
  },
  tables: {
    createInput: (random) => mutateJson(random, [corpus.STORED_TABLE.chunks], ADVENTURE_WORDS),
    parseInput: (chunks) => fromStoredTable(TABLE_DEFINITION, new Map(Object.entries(chunks))),
    useResult({ state }, random) {
      const table = new Table(TABLE_DEFINITION, state);
      table.createSnapshot();
      for (let count = 0; count < 10; count++)
        table.applyCommand({ type: 'act', action: pickRandomItem(random, [...MOVES, 'use']) });
      fromStoredTable(TABLE_DEFINITION, new Map(toAllChunks(table.state)));
    },
  },
  'solver protocol': {
    createInput: (random) => mutateText(random, corpus.PROTOCOL_SCRIPT),
    parseInput: (text) => text,
    useResult(text, random) {
      const { maze } = pickRandomItem(random, MAZES);
      const { squaresPerCell } = maze.frame;
      const events = [];
      const recorder = new RunRecorder(squaresPerCell, (event) => events.push(event));
      const onEvent = (event) => recorder.addEvent(event);
      const session = new ProtocolSession(maze, { maxStepCount: 100, onEvent });
      const splitIndex = getRandomInt(random, text.length + 1);
      const replies = [text.slice(0, splitIndex), text.slice(splitIndex)].map((chunk) =>
        session.receiveOutput(chunk),
      );
      assert.match(replies.join(''), /^((ack|crash|true|false|-?[\d.]+)\n)*$/);
      session.closeOutput();
      session.createResult(session.ending ?? { status: 'exited', message: '' });
      playRecording(maze, squaresPerCell, events);
    },
  },
};

/** Returns whether the input of `seed` was accepted. Throws if it reveals a fault. */
export async function runFuzzCase(target: FuzzTarget, seed: number): Promise<boolean> {
  const random = createRandom(seed);
  const input = target.createInput(random);
  let result: unknown;
  try {
    result = await target.parseInput(input);
  } catch (error) {
    const { line, column } = (error instanceof MapError && error.location) || {};
    if (!(error instanceof SaveFormatError || (line >= 1 && column >= 1))) throw error;
  }
  if (result !== undefined) await target.useResult(result, random);
  return result !== undefined;
}
