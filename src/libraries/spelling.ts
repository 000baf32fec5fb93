/**
 * Notes how a file wrote one breaker. The result goes into links, so a key gets in only if the
 * import read it for this breaker, and a value only if it is an amount or one of our own words.
 */
import type { Form, Spelling, WrittenKey } from '../breaker/spelling';
import type { ConfigKey } from '../config/exported';
import type { ImportedBreaker, Origin } from '../config/imported';
import type { ConfigSource } from '../config/source';
import { isClientKey } from '../config/spring/client';
import { parseDuration } from '../config/spring/duration';
import { cleanText, indentOf } from '../config/text/clean';
import { isJava } from '../config/text/detect';
import { partsOf, squashed, type Property } from '../config/text/property';
import { LIMITS } from '../scenario/limits';
import { JSON_READERS } from './import';
import { keysOf } from './config-keys';
import { headingsOf } from './yaml-headings';
import { blockBefore, keyFor, NESTING } from '../config/change/written-key';

const NUMBER_OR_FLAG = /^([+-]?\d{1,12}(\.\d{1,12})?|true|false|yes|no|on|off)$/i;
const PLACEHOLDER_DEFAULT = /^\$\{[^${}:]*:([^${}]*)\}$/;
const LATER_ITEM = /\[[1-9]\d*\]$/;
const YAML_LABEL = /^[\s-]*(?:"([^"]*)"|'([^']*)'|([^\s#].*?))\s*:(?:\s|$)/;
const VARIABLE = /\b[A-Z][A-Z\d]*_\w+/g;

export function safeValue(written: string, own: unknown): string {
  const value = (PLACEHOLDER_DEFAULT.exec(written)?.[1] ?? written).trim();
  const isOwnWord = typeof own === 'string' && squashed(value) === squashed(own);
  const isSafe = NUMBER_OR_FLAG.test(value) || parseDuration(value) !== null || isOwnWord;
  return isSafe && value.length <= LIMITS.nameLength ? value : '';
}

/** The reader has made `35.0f` a plain number. */
function javaLiteral(value: string, line = ''): string {
  const literals = [...line.matchAll(/\((\d{1,12}(?:\.\d{1,12})?f?)\)/g)].map(([, each]) => each);
  return literals.find((literal) => String(parseFloat(literal)) === value) ?? value;
}

/** The key, broken where the file nests it. The lines only say where: no text comes from them. */
function nested({ key, line }: Property, lines: readonly string[]): string {
  const [, path, index = ''] = /^(.*?)(\[\d+\])?$/s.exec(key) as RegExpExecArray;
  const labels: string[] = [];
  let rest = path;
  let indent = Infinity;
  for (let at = line - 1; at >= 0 && rest !== ''; at -= 1) {
    const label = YAML_LABEL.exec(lines[at]?.slice(0, LIMITS.keyLength) ?? '')
      ?.slice(1)
      .find(Boolean);
    if (!label || indentOf(lines[at]) >= indent) continue;
    const isWhole = rest === label || label.startsWith('[') || rest.endsWith(`.${label}`);
    if (!isWhole || !rest.endsWith(label)) break;
    labels.unshift(label);
    rest = rest.slice(0, -label.length).replace(/\.$/, '');
    indent = indentOf(lines[at]);
  }
  const outer = partsOf(rest).map((part) => (/^\d+$|[^\w-]/.test(part) ? `[${part}]` : part));
  return [...outer, ...labels].join(NESTING) + index;
}

function variableForm(line: string, name: string): Form {
  if (/\bname"?\s*:/.test(line)) return 'kubernetes';
  if (!line.includes(`${name}=`)) return 'variableMap';
  return /^\s*-/.test(line) ? 'variableList' : 'variables';
}

export function spelt(property: Property, form: Form, lines: readonly string[]): [string, Form] {
  const line = lines[property.line - 1] ?? '';
  const variable = line.match(VARIABLE)?.find((name) => squashed(name) === squashed(property.key));
  if (variable) return [variable, variableForm(line, variable)];
  // A ConfigMap is YAML, but the file inside it may be .properties.
  const isAssigned = line.trimStart().startsWith(`${property.key}=`);
  if (form !== 'yaml' || isAssigned) return [property.key, isAssigned ? 'properties' : form];
  return [nested(property, lines), form];
}

function formOf(source: ConfigSource, text: string): Form {
  if (!isJava(text)) return source.format;
  return text.includes('@HystrixProperty') ? 'annotations' : 'java';
}

function propertiesOf(source: ConfigSource, name: string): readonly Property[] {
  if (source.format !== 'json') return source.properties;
  const rules = JSON_READERS.flatMap(({ fieldsOf }) => fieldsOf(source.file));
  return rules.filter((fields) => fields.some(({ value }) => value === name)).flat();
}

/** Whether the key is this setting of this block, with no other word in it. */
function isIn(block: string, key: string, own: ConfigKey | undefined): boolean {
  if (!own) return key === block;
  const before = squashed(blockBefore(key, own.key) ?? '');
  const [root, module] = own.block;
  if (!root) return before === '' || JSON_READERS.some(({ isSpringKey }) => isSpringKey(key));
  // Resilience4j also knows `instances` as `backends`.
  const blocks = [block, module + block, module + block.replace(/^instances/, 'backends')];
  return blocks.some((each) => before === squashed(root + each));
}

function spellingOf(breaker: ImportedBreaker, source: ConfigSource, text: string): Spelling {
  const known = keysOf(breaker);
  const origins = Object.entries(breaker.origins);
  const lines = cleanText(text).split('\n');
  const fileForm = formOf(source, text);
  const properties = propertiesOf(source, breaker.spec.name);
  const candidates = properties
    .filter(({ key }) => !LATER_ITEM.test(key))
    .map((property) => ({ property, own: keyFor(property.key, known) }))
    .filter(({ property, own }) => own || isClientKey(property.key));
  type Candidate = (typeof candidates)[number];

  function blockOf({ property, own }: Candidate): string {
    return `${property.document} ${own && blockBefore(property.key, own.key)}`;
  }

  /** One line may hold many blocks, so the key must be in the origin's block too. */
  function directOrigin({ property, own }: Candidate): Origin | undefined {
    const isList = property.key.endsWith('[0]');
    return origins.find(([field, { line, block }]) => {
      const isThatField = isList ? field.split('.').at(-1) === own?.key : line === property.line;
      return isThatField && isIn(block, property.key, own);
    })?.[1];
  }

  /** A key that is no field of a run, such as a flag for backoff, goes with the one that is. */
  function originOf(candidate: Candidate): Origin | undefined {
    const partner = candidate.own?.needs ?? candidate.own?.derivedFrom;
    if (!partner) return directOrigin(candidate);
    const beside = candidates.find(
      (each) => each.own?.key === partner && blockOf(each) === blockOf(candidate),
    );
    return directOrigin(candidate) ?? (beside && directOrigin(beside));
  }

  const found = candidates.flatMap((candidate) => {
    const origin = originOf(candidate);
    if (!origin) return [];
    const [key, form] = spelt(candidate.property, fileForm, lines);
    const plain = safeValue(candidate.property.value, candidate.own?.value);
    const value = form === 'java' ? javaLiteral(plain, lines[candidate.property.line - 1]) : plain;
    // A breaker that is the default block itself still has heirs.
    const isShared = (!origin.isOwn || origin.block.endsWith('.default')) && !origin.isUnshared;
    const { document } = candidate.property;
    return key.length > LIMITS.keyLength ? [] : [{ key, value, form, isShared, document }];
  });
  const form = found[0]?.form ?? fileForm;
  const keys = found.map((each): WrittenKey => ({
    key: each.key,
    value: each.value,
    ...(each.form !== form && { form: each.form }),
    ...(each.isShared && { isShared: true }),
  }));

  // Another document's headings are no use to a key that goes into these.
  const documents = new Set(found.map(({ document }) => document));
  const nearby = properties.filter(({ document }) => documents.has(document) || found.length === 0);
  const nesting = (property: Property): string => spelt(property, fileForm, lines)[0];
  const headings = (form === 'yaml' ? headingsOf(nearby, known, nesting) : [])
    .filter((heading) => heading.length <= LIMITS.keyLength)
    .filter((heading) => !keys.some(({ key }) => key.startsWith(heading)))
    .map((key) => ({ key, value: '' }));
  return { form, keys: [...keys, ...headings].slice(0, LIMITS.writtenKeys) };
}

/** `source` is what `text` was read as, and `breaker` is one that it resolves to. */
export function withSpelling(
  breaker: ImportedBreaker,
  source: ConfigSource,
  text: string,
): ImportedBreaker {
  return { ...breaker, spec: { ...breaker.spec, spelling: spellingOf(breaker, source, text) } };
}
