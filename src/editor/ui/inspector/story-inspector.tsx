import type { VNode } from 'preact';
import { HERO_FIELDS, STORY_FIELDS } from '../../../core/world/adventure-schema.ts';
import { describeFields } from '../../document/field-descriptors.ts';
import type { Editor } from '../../editor.ts';
import { editAdventure } from '../../edits/adventure-edit.ts';
import { Field } from './field-controls.tsx';

/** The adventure's own text, and its hero. */
export function StoryInspector({ editor }: { readonly editor: Editor }): VNode | null {
  const { doc } = editor.context.value;
  const draft = doc.committedDraft.value;
  if (draft.kind !== 'adventure') return null;
  return (
    <>
      {describeFields({ ...STORY_FIELDS, ...HERO_FIELDS }).map((field) => {
        const { name } = field;
        const isHeroField = name in HERO_FIELDS;
        const onChange = (value: unknown, isTyping?: boolean): void =>
          doc.commitEdit(
            (history) =>
              editAdventure(history, (current) =>
                isHeroField
                  ? { ...current, hero: { ...current.hero, [name]: value } }
                  : { ...current, [name]: value },
              ),
            isTyping ? name : undefined,
          );
        const value = Object(isHeroField ? draft.hero : draft)[name];
        return <Field key={name} editor={editor} field={field} value={value} onChange={onChange} />;
      })}
    </>
  );
}
