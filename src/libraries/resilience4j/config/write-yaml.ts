import { Document, Scalar } from 'yaml';
import type { BreakerSpec } from '../../../breaker/libraries';
import type { ExportedText } from '../../../config/exported';
import { escapeInvisible } from '../../../config/text/clean';
import type { Guards } from '../../../scenario/scenario';
import { outlineOf } from './outline';
import { blockKindOf, entriesOf, mapKeyOf, orderEntries } from './write-spring';

export function writeYaml(spec: BreakerSpec<'resilience4j'>, guards: Guards): ExportedText {
  const { sections, notes } = outlineOf(spec.config, guards, 'spring');
  const name = new Scalar(mapKeyOf(spec.name, notes));
  if (name.value.startsWith('[')) name.type = Scalar.QUOTE_DOUBLE;
  const modules = sections.map((section) => [
    section.module,
    {
      ...Object.fromEntries(orderEntries(section, guards)),
      [blockKindOf(spec)]: new Map([[name, Object.fromEntries(entriesOf(section))]]),
    },
  ]);
  const document = new Document(
    { resilience4j: Object.fromEntries(modules) },
    { version: '1.1', schema: 'core', compat: 'yaml-1.1', aliasDuplicateObjects: false },
  );
  const text = document.toString({ directives: false, doubleQuotedAsJSON: true, lineWidth: 0 });
  return { text: escapeInvisible(text), notes };
}
