/** Spells a key that the file lacks after those that it has, and finds it a block. */
import type { Form, WrittenKey } from '../../breaker/spelling';
import type { ConfigKey } from '../exported';
import { squashed } from '../text/property';
import { isVariable } from './lines';
import { anySpelling, blockBefore, NESTING, type Match } from './written-key';

function blockOf({ known, written }: Match): string {
  return blockBefore(written.key, known.key) ?? '';
}

function spellKey(key: string, form: Form, models: readonly Match[]): string {
  const endings = models
    .filter(({ known }) => /[A-Z]/.test(known.key) && !known.key.includes('.'))
    .map((model) => model.written.key.slice(blockOf(model).length));
  const joiner = ['-', '_'].find((sign) => endings.some((ending) => ending.includes(sign)));
  const split = (sign: string): string => key.replace(/[A-Z]/g, `${sign}$&`).toLowerCase();
  if (isVariable(form)) return (joiner ? split('_') : key).replaceAll('.', '_').toUpperCase();
  if (joiner && !key.includes('.')) return split(joiner);
  const isDotted = models.some((model) => model.written.key.includes('.', blockOf(model).length));
  return form === 'yaml' && !isDotted ? key.replaceAll('.', NESTING) : key;
}

function usualBlock(parts: readonly string[], form: Form): string {
  if (isVariable(form)) return parts.map((part) => `${squashed(part).toUpperCase()}_`).join('');
  if (form === 'yaml') return parts.map((part) => part + NESTING).join('');
  return parts
    .map((part) => `${part}.`)
    .join('')
    .replace('.[', '[');
}

/** A new guard goes where the breaker is, such as `configs.default`, if that bears its name. */
function mirroredBlock(
  { block, namedBy }: ConfigKey,
  form: Form,
  models: readonly Match[],
): string | undefined {
  const name = squashed(block.at(-1) ?? '');
  const model = models.find(
    (each) => (each.written.form ?? form) === form && squashed(blockOf(each)).endsWith(name),
  );
  if (!model || block.length === 0 || namedBy) return undefined;
  const module = isVariable(form) ? squashed(block[1]).toUpperCase() : block[1];
  return blockOf(model).replace(new RegExp(anySpelling(model.known.block[1]), 'i'), module);
}

export function newKey(wanted: ConfigKey, fileForm: Form, models: readonly Match[]): WrittenKey {
  const inModule = models.filter(({ known }) => known.block[1] === wanted.block[1]);
  const neighbour =
    inModule.find(({ known }) => known.key === wanted.needs) ??
    inModule.find(({ written }) => !written.isShared) ??
    (wanted.isNeverInherited ? undefined : inModule.at(0));
  const form = neighbour?.written.form ?? fileForm;
  const block = neighbour
    ? blockOf(neighbour)
    : (mirroredBlock(wanted, form, models) ?? usualBlock(wanted.block, form));
  const alike = models.filter(({ written }) => (written.form ?? fileForm) === form);
  const index = isVariable(form) ? '' : '[0]';
  const key =
    block + spellKey(wanted.key, form, alike) + (Array.isArray(wanted.value) ? index : '');
  return { key, value: '', form, isShared: neighbour?.written.isShared };
}
