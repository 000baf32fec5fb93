import { placeOf, refuse, type Place } from '../../../config/problems';
import type { Property } from '../../../config/text/property';
import type { ValueReader } from '../../../config/values';
import { MODULES, type ModuleName, type Value } from './modules';
import { warnOfMissingUnit } from './slips';

export interface Written<Type = Value> extends Place {
  readonly value: Type;
  readonly block: Block;
}

/** A key that is not indexed has this index. */
const WHOLE = -1;

/** One entry of `instances` or `configs`. Its values are read only when they are asked for. */
export class Block {
  readonly #items = new Map<string, Map<number, Property>>();
  readonly #values = new Map<string, Written | undefined>();

  constructor(
    readonly module: ModuleName,
    readonly section: 'instances' | 'configs',
    readonly name: string,
    readonly line: number,
    readonly reader: ValueReader,
  ) {}

  get label(): string {
    return `${this.section}.${this.name}`;
  }

  get place(): Place {
    return { key: `resilience4j.${this.module}.${this.label}`, line: this.line };
  }

  /** A later document replaces a whole list, not some of its items. */
  put(key: string, property: Property, index = WHOLE): void {
    let items = this.#items.get(key);
    const [first] = items?.values() ?? [];
    if (!items || first.document !== property.document) this.#items.set(key, (items = new Map()));
    const earlier = items.get(index);
    if (earlier) {
      const laterLine = property.line;
      this.reader.warnings.add({ code: 'repeatedKey', ...placeOf(earlier), laterLine });
    }
    items.set(index, property);
  }

  get<Type extends Value>(key: string): Written<Type> | undefined {
    if (!this.#values.has(key)) this.#values.set(key, this.#read(key));
    return this.#values.get(key) as Written<Type> | undefined;
  }

  /** Reads every value, as Spring does when the application starts. */
  check(): void {
    for (const key of this.#items.keys()) this.get(key);
  }

  #read(key: string): Written | undefined {
    const items = this.#inOrder(key);
    if (items.length === 0) return undefined;
    const rule = MODULES[this.module].read[key];
    if (!rule.isList && !this.reader.isSet(items[0])) return undefined;
    warnOfMissingUnit(this, key, items[0]);
    return { ...placeOf(items[0]), value: rule.read(this.reader, items), block: this };
  }

  #inOrder(key: string): Property[] {
    const items = [...(this.#items.get(key) ?? [])].sort(([one], [other]) => one - other);
    const [[firstIndex, first] = [], ...rest] = items;
    if (first && firstIndex === WHOLE) {
      for (const [, lost] of rest) {
        this.reader.warnings.add({ code: 'repeatedKey', ...placeOf(lost), laterLine: first.line });
      }
      return [first];
    }
    return items.map(([index, item], position) =>
      index === position ? item : refuse({ code: 'listGap', ...placeOf(item) }),
    );
  }
}
