/** Environment variables, from an env file, Compose or Kubernetes, as the keys that they set. */
import { placeOf, type ConfigWarning } from '../problems';
import { partsOf, squashed, type Property } from '../text/property';
import { nextDocument } from './embedded';
import { placeholderNames } from './placeholders';

/**
 * The key that a variable sets, given in lower case. A variable has lost the case and dashes of
 * a breaker's name, so `nameInFile` finds how the file spells it.
 */
export type VariableKey = (
  variable: string,
  nameInFile: (name: string) => string | undefined,
) => string | undefined;

const SPRING_VARIABLE = /^(RESILIENCE4J|HYSTRIX|SPRING|FEIGN|SERVER|ZUUL|RIBBON)_\w+$/;
const SPRING_KEY = /^(resilience4j|hystrix|spring|feign|server|zuul|ribbon)\./;
const LIST_ITEM = /(?:^|(?:^|\.)(?:env|environment))\[\d+\]$/;
const NAME_OF_ITEM = /^((?:|(?:.*\.)?(?:env|extraEnv|extraEnvVars|environment))\[\d+\])\.name$/;
const MAP_ENTRY = /^(?:data|stringData|(?:services\.[^.]+\.)?(?:env|environment))\.(.+)$/;

function unquoted(value: string): string {
  return value.trim().replace(/^(["'])(.*)\1$/, '$2');
}

/** In an env file or a shell, unlike .properties, a comment may follow the value. */
function withoutComment(value: string): string {
  const start = value.search(/\s#/);
  return start < 0 ? value : value.slice(0, start);
}

/** The variable that a property declares. It has no value where Kubernetes takes it from elsewhere. */
function variableOf(
  { key, value, document }: Property,
  values: ReadonlyMap<string, string>,
): { name: string; value: string | undefined } | undefined {
  const item = NAME_OF_ITEM.exec(key)?.[1];
  if (item) return { name: value, value: values.get(`${document} ${item}.value`) };
  if (LIST_ITEM.test(key)) {
    const [name, ...rest] = value.split('=');
    return { name, value: rest.length > 0 ? unquoted(rest.join('=')) : undefined };
  }
  const name = MAP_ENTRY.exec(key)?.[1];
  if (name) return { name, value };
  return SPRING_VARIABLE.test(key)
    ? { name: key, value: unquoted(withoutComment(value)) }
    : undefined;
}

/** Variables beat every file, so they become the last document. */
export function withEnvironment(
  properties: readonly Property[],
  libraryKeys: readonly VariableKey[],
): { properties: Property[]; notes: ConfigWarning[] } {
  const values = new Map(properties.map((each) => [`${each.document} ${each.key}`, each.value]));
  const referred = new Set(properties.flatMap(({ value }) => placeholderNames(value)));
  const parts = properties.flatMap(({ key }) => (SPRING_KEY.test(key) ? partsOf(key) : []));
  const spellings = new Map(parts.map((part) => [squashed(part), part]));
  const nameInFile = (name: string): string | undefined => spellings.get(squashed(name));

  function keyOf(name: string): string | undefined {
    if (SPRING_KEY.test(name)) return name;
    if (!SPRING_VARIABLE.test(name)) return undefined;
    const variable = name.toLowerCase();
    const [known] = libraryKeys.flatMap((keyFor) => keyFor(variable, nameInFile) ?? []);
    return known ?? variable.replace(/_(\d+)(?=_|$)/g, '[$1]').replaceAll('_', '.');
  }

  const document = nextDocument(properties);
  const variables: Property[] = [];
  const others: Property[] = [];
  const notes: ConfigWarning[] = [];
  for (const property of properties) {
    const { name = '', value } = variableOf(property, values) ?? {};
    const key = keyOf(name);
    const { line } = property;
    if (value !== undefined && referred.has(name) && name !== key) {
      variables.push({ key: name, value, line, document });
    }
    if (key === undefined) others.push(property);
    else if (value !== undefined) variables.push({ key, value, line, document });
    else if (/^(resilience4j|hystrix)\./.test(key)) {
      notes.push({ code: 'valueElsewhere', ...placeOf({ key: name, line }) });
    }
  }
  return { properties: [...others, ...variables], notes };
}
