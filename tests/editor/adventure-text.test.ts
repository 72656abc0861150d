import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeDraft } from '../../src/editor/document/adventure-text.ts';
import { createDraft } from '../../src/editor/document/draft.ts';
import { readDraftJsonFields, writeDraftJson } from '../../src/editor/document/draft-json.ts';
import { fromStoredDraft, toStoredDraft } from '../../src/editor/document/stored-draft.ts';
import { validateDraft } from '../../src/editor/validation/validate-draft.ts';
import { parseAdventure } from '../../src/formats/adventure/parse-adventure.ts';
import { parseTextMap } from '../../src/formats/parse-text-map.ts';
import { ROOT } from '../support/files.ts';
import { createAdventureFixture, parseAdventureText } from './adventure-fixture.ts';
import { parseDraft } from './editor-fixture.ts';

const CAMPAIGN_DIRECTORY = join(ROOT, 'dungeons/campaign');

test.each(readdirSync(CAMPAIGN_DIRECTORY).filter((name) => name.endsWith('.yaml')))(
  '%s is opened, stored and exported without loss',
  (name) => {
    const source = readFileSync(join(CAMPAIGN_DIRECTORY, name), 'utf8');
    const draft = parseAdventureText(source);
    const record = toStoredDraft({ revision: 1, savedAt: 0, title: draft.title, draft });
    const text = writeDraft(fromStoredDraft(structuredClone(record)).draft);
    expect(parseAdventure(text)).toEqual(parseAdventure(source));
    expect(validateDraft(draft).problems).toEqual([]);
    for (const [comment] of source.matchAll(/# [A-Za-z].*/g)) expect(text).toContain(comment);
  },
);

const UNFINISHED = `# About the file.
torchstep: adventure
version: 1
title: Unfinished
floors:
  # About the floor.
  - map: |
      ####
      #..#
    entities:
      # About the lever.
      - { kind: lever, at: [1, 0], targets: [missing, bars], side: north }
      # About the gate.
      - { kind: gate, at: [9, 9], id: bars }
      - { kind: stairs, at: [2, 0], to: nowhere }
`;

test('an invalid adventure is exported as it was opened, with its comments', () => {
  expect(writeDraft(parseAdventureText(UNFINISHED.replaceAll('\n', '\r\n')))).toBe(UNFINISHED);
});

test('a comment stays with its entity through an edit', () => {
  const { dragWith, getText } = createAdventureFixture(parseAdventureText(UNFINISHED));
  dragWith('select', [1, 0], [2, 0]);
  expect(getText()).toContain('# About the lever.\n      - { kind: lever, at: [2, 0]');
});

test('typed text replaces an adventure, and is kept while it has an error', () => {
  const { doc, getText } = createAdventureFixture();
  doc.editText(UNFINISHED, 0);
  expect([doc.title.value, getText()]).toEqual(['Unfinished', UNFINISHED]);
  doc.editText(`${UNFINISHED}[`, 5000);
  expect([doc.draft.value.unparsedText, getText()]).toEqual([`${UNFINISHED}[`, UNFINISHED]);
});

test('a map with treasure, doors, a title and an environment survives its JSON export', () => {
  const rows = ['5 1', '1 2', '0 0', '- $ D G S'];
  const draft = { ...parseDraft(rows), title: 'Mixed', environment: 'forge' };
  const text = writeDraftJson(draft);
  const fields = readDraftJsonFields(new TextEncoder().encode(text));
  expect({ ...createDraft(parseTextMap(text).world), ...fields }).toEqual(draft);
});
