import { hashText } from '../../../core/serialization/hash-bytes.ts';

/** Ignores line endings, which depend on the checkout. */
export const hashSource = (source: string): string => hashText(source.replaceAll('\r\n', '\n'));
