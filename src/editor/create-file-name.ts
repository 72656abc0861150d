/** Only these are extensions: in a title such as "Crypt v1.5", the dot is part of the name. */
const MAP_EXTENSION_PATTERN = /(?<=.)\.(dat|txt|text|map|maze|json|yaml|yml|csv|tsv|md)$/i;

export const createFileName = (title: string, extension: string): string =>
  `${title.replace(MAP_EXTENSION_PATTERN, '')}.${extension}`;
