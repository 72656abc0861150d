/** `crypto.randomUUID` is unavailable in an insecure context (plain http:). */
export const createRandomId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-');
