/** Numbers as dashboards and spreadsheets write them: `1,234.5`, `0,4`, `1.2K req/s`, `20%`. */

export type DecimalMark = '.' | ',';

export interface Quantity {
  /** What it comes to under each decimal mark. Null where it cannot be read with that one. */
  readonly values: Readonly<Record<DecimalMark, number | null>>;
  /** In lower case, with no spaces. */
  readonly unit: string;
}

const GAP = /^(|-+|–|—|null|nan|none|undefined|#?n\/?a|#div\/0!|no data|[+-]?inf|无数据)$/i;
const QUANTITY = /^'?\+?([\d.,](?:[\d.,' ’]*\d)?)(e[+-]?\d+)? ?([k千万](?![a-z]))? ?(\D*)$/i;
const MULTIPLES: Record<string, number> = { k: 1000, 千: 1000, 万: 10_000 };
const FORMS = {
  '.': /^(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d+)?$/,
  ',': /^(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?$/,
};

export function isGap(cell: string): boolean {
  return GAP.test(cell);
}

export function quantityOf(cell: string): Quantity | null {
  const match = QUANTITY.exec(cell);
  if (!match) return null;
  const [, spaced, exponent = '', multiple, unit] = match;
  const digits = spaced.replace(/[' ’](?=\d{3})/g, '');
  const factor = multiple ? MULTIPLES[multiple.toLowerCase()] : 1;

  function valueWith(mark: DecimalMark): number | null {
    if (!FORMS[mark].test(digits)) return null;
    const plain = digits.replaceAll(mark === '.' ? ',' : '.', '').replace(',', '.');
    const value = Number(plain + exponent) * factor;
    return Number.isFinite(value) ? value : null;
  }

  const values = { '.': valueWith('.'), ',': valueWith(',') };
  if (values['.'] === null && values[','] === null) return null;
  return { values, unit: unit.replaceAll(' ', '').toLowerCase() };
}

/** Null for a number such as `1,234` while the mark is not known. */
export function valueOf({ values }: Quantity, mark: DecimalMark | undefined): number | null {
  if (values['.'] === null || values[','] === null) return values['.'] ?? values[','];
  if (mark) return values[mark];
  return values['.'] === values[','] ? values['.'] : null;
}

/** The mark of the first number that can be read in only one way. */
export function markOf(cells: readonly string[]): DecimalMark | undefined {
  for (const cell of cells) {
    const values = /[.,]/.test(cell) ? quantityOf(cell)?.values : undefined;
    if (values?.['.'] === null) return ',';
    if (values?.[','] === null) return '.';
  }
  return undefined;
}
