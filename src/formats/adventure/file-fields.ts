// The fields of an adventure file that are not in the table of entity kinds.

import * as v from 'valibot';
import type { AdventureEntityKind } from '../../core/world/adventure-definition.ts';
import {
  ENTITY_FIELDS,
  ID_SCHEMA,
  MAX_NAME_LENGTH,
  POINT_SCHEMA,
  STORY_FIELDS,
} from '../../core/world/adventure-schema.ts';
import { ENVIRONMENT_IDS } from '../../core/world/environments.ts';

export const ADVENTURE_FILE_VERSION = 1;

export const KIND_SCHEMA = v.picklist(Object.keys(ENTITY_FIELDS) as AdventureEntityKind[]);

const NAME_SCHEMA = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export const HEADER_FIELDS = {
  $schema: v.optional(v.string()),
  torchstep: v.picklist(['adventure']),
  version: v.optional(v.picklist([ADVENTURE_FILE_VERSION]), ADVENTURE_FILE_VERSION),
  title: v.optional(NAME_SCHEMA, 'Untitled adventure'),
  ...STORY_FIELDS,
};

export const FLOOR_FIELDS = {
  name: v.optional(NAME_SCHEMA),
  environment: v.optional(v.picklist(ENVIRONMENT_IDS)),
};

export const COMMON_ENTITY_FIELDS = { at: POINT_SCHEMA, id: v.optional(ID_SCHEMA) };

export const getDefaultFloorName = (depth: number): string => `Floor ${depth + 1}`;
