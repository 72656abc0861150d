import { parsePicture } from '../games/adventure/rules/picture.ts';

export const createPictureDraft = (...args: Parameters<typeof parsePicture>) => ({
  ...parsePicture(...args),
  unparsedText: null,
});
