declare module '*?baked' {
  /** The URL of each baked file, keyed by file name without the extension. See tools/plugins/bake-assets.ts. */
  const urls: Record<string, string>;
  export default urls;
}

declare module '*?computed' {
  /** The module's default export, evaluated at build time. See tools/plugins/bake-assets.ts. */
  const data: unknown;
  export default data;
}
