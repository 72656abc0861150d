import { parseAdventureDraft, writeDraft } from '../../src/editor/document/adventure-text.ts';
import { createBlankDraft, type Draft } from '../../src/editor/document/draft.ts';
import { validateDraft } from '../../src/editor/validation/validate-draft.ts';
import { createDraftFixture } from './editor-fixture.ts';

export function parseAdventureText(text: string) {
  const result = parseAdventureDraft(text);
  if (!result.ok) throw result.error;
  return result.draft;
}

/** Starts from a blank map, whose start is at (13, 1). */
export function createAdventureFixture(draft: Draft = createBlankDraft()) {
  const fixture = createDraftFixture(draft);
  const { doc } = fixture;
  const getText = () => writeDraft(doc.draft.value);
  return {
    ...fixture,
    getText,
    placeAt: (brush, ...squares) => fixture.drawStroke(brush, 'pencil', ...squares),
    dragWith: (tool, ...squares) => fixture.drawStroke('wall', tool, ...squares),
    /** The file's entities, one string each, without the start. */
    listEntityLines: () =>
      [...getText().matchAll(/- \{ kind: (?!start)(.*) \}/g)].map(([, line]) => line),
    listProblems: () => validateDraft(doc.draft.value).problems.map(({ message }) => message),
  };
}
