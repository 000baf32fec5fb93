/** The edits to a file of keys and values. A key changes where it is written. */
import type { Form, Spelling, WrittenKey } from '../../breaker/spelling';
import type { ConfigKey } from '../exported';
import { squashed } from '../text/property';
import type { Guards } from '../../scenario/scenario';
import { linesOf, yamlHeadings, type Edit } from './lines';
import { newKey } from './new-key';
import { durationLike, isDuration, valueLike } from './values';
import { idOf, matchesIn } from './written-key';

const CLIENT_TIMEOUT = /(read|response)timeout$/;

type Value = string | readonly string[];

/** How many of these headings some written key stands under. */
function headingsIn(spelling: Spelling, headings: readonly string[]): number {
  const depths = spelling.keys.map(({ key }) => {
    const own = yamlHeadings(key);
    const parting = headings.findIndex((heading, depth) => heading !== own[depth]);
    return parting < 0 ? headings.length : parting;
  });
  return Math.max(0, ...depths);
}

export function editOf(
  spelling: Spelling,
  written: WrittenKey,
  before?: Value,
  after?: Value,
): Edit {
  const { key, isShared, form = spelling.form } = written;
  const headings = form === 'yaml' ? yamlHeadings(key) : [];
  return {
    headings,
    headingsBefore: headingsIn(spelling, headings),
    before: before === undefined ? [] : linesOf(key, before, form),
    after: after === undefined ? [] : linesOf(key, after, form),
    isShared,
  };
}

function textOf(known: ConfigKey | undefined, model: string): Value | undefined {
  if (!known) return undefined;
  return typeof known.value === 'object' ? known.value : valueLike(known.value, model);
}

/** A rule or an annotation says once whose keys follow. */
function headingOf(
  form: Form,
  { block }: ConfigKey,
  name: string,
  marks: readonly ConfigKey[],
): string | undefined {
  if (form === 'json') {
    const fields = [{ key: 'resource', value: name }, ...marks];
    return ` ${fields.map(({ key, value }) => ` "${key}": ${JSON.stringify(value)},`).join('')}`;
  }
  if (form !== 'annotations') return undefined;
  return block[1] === 'command' ? 'commandProperties = {' : 'threadPoolProperties = {';
}

export function keyEdits(
  before: readonly ConfigKey[],
  after: readonly ConfigKey[],
  spelling: Spelling,
  name: string,
): Edit[] {
  const [was, will] = [before, after].map((keys) => new Map(keys.map((key) => [idOf(key), key])));
  const all = [...new Map([...was, ...will]).values()];
  const matches = matchesIn(spelling, all);
  const models = [...matches.values()];
  const someDuration = models.find(({ known }) => isDuration(known.value))?.written.value ?? '';
  const differs = (key: ConfigKey): boolean =>
    String(was.get(idOf(key))?.value) !== String(will.get(idOf(key))?.value);
  const isInNewBlock = ({ block }: ConfigKey): boolean =>
    !models.some(({ known }) => known.block[1] === block[1]);
  const needed = after
    .filter(differs)
    .flatMap((key) => [
      ...(key.needs ? [{ ...key, key: key.needs }] : []),
      ...(key.namedBy && isInNewBlock(key) && spelling.form !== 'annotations' ? [key.namedBy] : []),
    ])
    .map(idOf);
  const marks = all.filter((key) => key.identifies && !differs(key));

  /** An emptied list is written out, since without its key an inherited one would apply. */
  function valueAfter(known: ConfigKey, model: string): Value | undefined {
    const staysInUse = after.some(({ block }) => block[1] === known.block[1]);
    const isEmptied = Array.isArray(known.value) && staysInUse && !will.has(idOf(known));
    return isEmptied ? [] : textOf(will.get(idOf(known)), model);
  }

  return all.flatMap((known) => {
    const id = idOf(known);
    const found = matches.get(id)?.written;
    const isMissing = !found && needed.includes(id);
    if (!(differs(known) || isMissing) || !(found || will.has(id))) return [];
    const written = found ?? newKey(known, spelling.form, models);
    const model = found?.value || (isDuration(known.value) ? someDuration : '');
    const heading = headingOf(spelling.form, known, name, marks);
    const edit = editOf(
      spelling,
      heading ? { ...written, key: known.key } : written,
      found && ((known.derivedFrom && found.value) || textOf(was.get(id), model)),
      valueAfter(known, model),
    );
    return heading ? { ...edit, headings: [heading], headingsBefore: before.length && 1 } : edit;
  });
}

/** The HTTP client's timeout is no key of the library, so it shows only if the file has it. */
export function clientEdits(before: Guards, after: Guards, spelling: Spelling): Edit[] {
  const written = spelling.keys.find(({ key }) => CLIENT_TIMEOUT.test(squashed(key)));
  const [was, will] = [before.timeout, after.timeout];
  if (!written || was?.kind !== 'readTimeout') return [];
  // A time limiter is added beside the client's timeout, which stays.
  if (will?.kind === 'timeLimiter' || will?.durationMs === was.durationMs) return [];
  const text = (ms: number): string => durationLike(ms, written.value || '1');
  return [editOf(spelling, written, text(was.durationMs), will && text(will.durationMs))];
}
