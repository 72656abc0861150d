/** At most six digits, so that it is easy to share. */
export const createRandomSeed = (): number => Math.floor(Math.random() * 1_000_000);
