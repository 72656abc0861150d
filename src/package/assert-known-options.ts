export function assertKnownOptions(options: object, knownNames: readonly string[]): void {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`options is ${options}; expected an object: { ${knownNames.join(', ')} }.`);
  }
  const unknownName = Object.keys(options).find((name) => !knownNames.includes(name));
  if (unknownName !== undefined) {
    throw new TypeError(`Unknown option "${unknownName}"; expected ${knownNames.join(', ')}.`);
  }
}
