/** Two 32-bit hashes, concatenated. Identifies a map; it is not cryptographic. */
export function hashBytes(bytes: Uint8Array): string {
  let firstHash = 0x811c9dc5;
  let secondHash = bytes.length;
  for (let index = 0; index < bytes.length; index++) {
    firstHash = Math.imul(firstHash ^ (bytes[index] as number), 0x01000193);
    secondHash = Math.imul(secondHash ^ (secondHash >>> 15) ^ firstHash, 0x85ebca6b);
  }
  return `${(firstHash >>> 0).toString(36)}-${(secondHash >>> 0).toString(36)}`;
}

export const hashText = (text: string): string => hashBytes(new TextEncoder().encode(text));
