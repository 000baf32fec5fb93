/** The registry of plug-ins, and what they say of any breaker. */
import { settingOf, withSettings, type BreakerSpec, type Library } from '../breaker/libraries';
import type { Setting, Settings, ValuesOf } from '../breaker/setting';
import type { Language } from '../i18n/text';
import { goZero } from './go-zero/plugin';
import { gobreaker } from './gobreaker/plugin';
import { hystrix } from './hystrix/plugin';
import type { FieldText, Layout, Plugin } from './plugin';
import { resilience4j } from './resilience4j/plugin';
import { sentinel } from './sentinel/plugin';

const PLUGINS: { [Id in Library]: Plugin<Id> } = {
  resilience4j,
  sentinel,
  hystrix,
  gobreaker,
  'go-zero': goZero,
};

export function pluginOf(library: Library): Plugin<Library, ValuesOf<Settings>> {
  return PLUGINS[library] as unknown as Plugin<Library, ValuesOf<Settings>>;
}

export function layoutOf({ library, config }: BreakerSpec, language: Language): Layout {
  return pluginOf(library).layout(config, language) as Layout;
}

/** A field's name and description, given the other fields that it depends on. */
export function describeField(
  spec: BreakerSpec,
  field: string,
  language: Language,
): FieldText & { setting: Setting } {
  const { text, describe } = pluginOf(spec.library);
  const label = text[language].fields[field];
  return { label, setting: settingOf(spec, field), ...describe?.(spec.config, field, language) };
}

/** `earlier` had that value too. The fields that change with it go back to what they were there. */
export function withField(
  spec: BreakerSpec,
  field: string,
  value: Setting['default'],
  earlier?: BreakerSpec,
): BreakerSpec {
  const others = pluginOf(spec.library).changesWith?.(spec.config, field, value) ?? {};
  const restored = Object.entries(earlier?.config ?? {}).filter(([name]) => name in others);
  return withSettings(spec, { ...others, ...Object.fromEntries(restored), [field]: value });
}
