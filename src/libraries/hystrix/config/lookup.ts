import type { NumberSetting } from '../../../breaker/setting';
import type { Origins } from '../../../config/imported';
import type { Property } from '../../../config/text/property';
import type { Accepted, ValueReader } from '../../../config/values';
import type { Collected } from './collect';
import type { ScopeName } from './keys';
import type { Zuul } from './zuul';

/** The settings of one command or pool: its own keys over those of `default`. */
export class Lookup {
  constructor(
    readonly collected: Collected,
    readonly scope: ScopeName,
    readonly name: string,
    readonly reader: ValueReader,
    readonly origins: Origins,
    /** Set where the command is a route of Zuul's. */
    readonly zuul?: Zuul,
    /** Set where the file seems to hold the pool of the command's Feign client. */
    readonly feignPool?: string,
  ) {}

  /** Where `field` is given, notes that its value comes from here. */
  find(key: string, field?: string): Property | undefined {
    for (const name of [this.name, 'default']) {
      const property = this.collected[this.scope].get(name)?.get(key);
      if (!property || !this.reader.isSet(property)) continue;
      const isOwn = this.scope === 'command' && name === this.name;
      if (field)
        this.origins[field] = { block: `${this.scope}.${name}`, isOwn, line: property.line };
      return property;
    }
    return undefined;
  }

  /** Whether the key is set for this name itself. Only that beats a value set in code. */
  hasOwn(key: string): boolean {
    return (
      this.name !== 'default' && (this.collected[this.scope].get(this.name)?.has(key) ?? false)
    );
  }

  number(key: string, field: string, setting: NumberSetting, range?: Accepted): number | undefined {
    const property = this.find(key, field);
    return property && this.reader.number(property, setting, range);
  }

  flag(key: string, field?: string): boolean | undefined {
    const property = this.find(key, field);
    return property && this.reader.flag(property);
  }
}
