import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { fromStoredDraft, toStoredDraft } from '../../../src/editor/document/stored-draft.ts';
import {
  DraftRepository,
  RevisionConflictError,
} from '../../../src/storage/drafts/draft-repository.ts';
import { parseDraft } from '../../editor/editor-fixture.ts';

const draft = parseDraft(['****', '*$ *', '****']);
const createSavedDraft = (title, revision = 0) => ({ revision, savedAt: 1, title, draft });

/** Each repository has its own connection and unsaved drafts, as each tab does. */
const openTab = () => new DraftRepository({ toStored: toStoredDraft, fromStored: fromStoredDraft });

const listTitles = async (tab) =>
  (await tab.listDrafts()).entries.map((entry) => entry.savedDraft?.title);

const mockFailureOnce = (targetClass, method, name) =>
  vi.spyOn(targetClass.prototype, method).mockImplementationOnce(() => {
    throw new DOMException('', name);
  });

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => vi.restoreAllMocks());

test('lists stored drafts, including corrupt ones, until they are deleted', async () => {
  const db = await openDB('torchstep-drafts', 1, {
    upgrade: (database) => database.createObjectStore('drafts'),
  });
  await db.put('drafts', toStoredDraft(createSavedDraft('Cellar', 3)), 'a');
  await db.put('drafts', 'corrupt', 'b');
  const tab = openTab();
  expect(await listTitles(tab)).toEqual(['Cellar', undefined]);
  await tab.deleteDraft('b');
  expect(await db.getAllKeys('drafts')).toEqual(['a']);
});

test('when two tabs save the same revision, the second gets a conflict and writes nothing', async () => {
  const [first, second] = [openTab(), openTab()];
  await Promise.all([
    first.saveDraft('a', createSavedDraft('First')),
    expect(second.saveDraft('a', createSavedDraft('Second'))).rejects.toBeInstanceOf(
      RevisionConflictError,
    ),
  ]);
  expect(await listTitles(second)).toEqual(['First']);
});

test.each([
  ['full', IDBObjectStore, 'put', 'QuotaExceededError'],
  ['blocked', IDBFactory, 'open', 'SecurityError'],
])('keeps an unsaved draft in memory while storage is %s', async (_, targetClass, method, name) => {
  const tab = openTab();
  mockFailureOnce(targetClass, method, name);
  await expect(tab.saveDraft('a', createSavedDraft('Cellar'))).rejects.toMatchObject({ name });
  expect((await tab.listDrafts()).entries).toMatchObject([{ id: 'a', isUnsaved: true }]);
  const retryPromise = tab.saveDraft('a', createSavedDraft('Cellar'));
  expect(tab.hasUnsavedDrafts).toBe(true);
  await retryPromise;
  expect(tab.hasUnsavedDrafts).toBe(false);
  expect(await listTitles(openTab())).toEqual(['Cellar']);
});

test('a write whose transaction aborts counts as unsaved', async () => {
  const tab = openTab();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(function (...args) {
    const request = put.apply(this, args);
    request.addEventListener('success', () => this.transaction.abort());
    return request;
  });
  await expect(tab.saveDraft('a', createSavedDraft('Cellar'))).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(tab.hasUnsavedDrafts).toBe(true);
});
