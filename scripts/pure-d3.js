const D3_FILE = /\/node_modules\/d3-[\w-]+\//;
const MIGHT_HAVE_EFFECTS = ['CallExpression', 'MemberExpression'];

function markedPure(code, { start, end }) {
  const value = code.slice(start, end);
  return `${code.slice(0, start)}/* @__PURE__ */ (() => ${value})()${code.slice(end)}`;
}

/**
 * Lets the bundler drop what no screen uses of D3. D3 makes many of its functions by calling a
 * factory as it loads, and a bundler keeps each such call in case it has a side effect.
 *
 * @returns {import('vite').Plugin}
 */
export function pureD3() {
  return {
    name: 'pure-d3',
    apply: 'build',
    transform: {
      filter: { id: D3_FILE },
      handler(code) {
        const values = this.parse(code)
          .body.flatMap((statement) => statement.declarations ?? [])
          .map(({ init }) => init)
          .filter((value) => MIGHT_HAVE_EFFECTS.includes(value?.type));
        // From the end, so that the earlier positions stay true.
        return { code: values.reduceRight(markedPure, code), map: null };
      },
    },
  };
}
