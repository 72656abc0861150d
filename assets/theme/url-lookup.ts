/** Returns a function from a baked file's name to its URL. It throws on an unknown name. */
export function createUrlLookup(bakedUrls: Record<string, string>): (name: string) => string {
  return (name) => {
    const url = bakedUrls[name];
    if (!url) throw new Error(`no baked file is named "${name}"`);
    return url;
  };
}
