/**
 * Builds these workers with the page, so that they import the engine that it has already loaded.
 * Vite would give each a copy of its own.
 *
 * @param {string[]} names File names, as they stand in `new URL('./NAME', import.meta.url)`.
 * @returns {import('vite').Plugin}
 */
export function sharedWorkers(names) {
  const addressOf = (name) => `new URL('./${name}', import.meta.url)`;
  return {
    name: 'shared-workers',
    apply: 'build',
    enforce: 'pre',
    async transform(code, importer) {
      const name = names.find((each) => code.includes(addressOf(each)));
      if (!name) return null;
      const { id } = await this.resolve(`./${name}`, importer);
      const file = this.emitFile({ type: 'chunk', id });
      return {
        code: code.replace(addressOf(name), `import.meta.ROLLUP_FILE_URL_${file}`),
        map: null,
      };
    },
  };
}
