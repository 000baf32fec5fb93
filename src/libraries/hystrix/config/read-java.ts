/** `@HystrixCommand`, and the setters of a command and its pool. */
import {
  literalOf,
  settingText,
  unusedName,
  type JavaAnnotation,
  type JavaChain,
  type JavaCode,
  type JavaReader,
  type JavaValue,
} from '../../../config/java/code';
import type { ConfigWarning } from '../../../config/problems';
import type { Property } from '../../../config/text/property';
import { COMMAND_KEYS, knownKeys, SCOPES, setterOf, type ScopeName } from './keys';

const STRATEGIES = { THREAD: 'THREAD', SEMAPHORE: 'SEMAPHORE' };
const SETTER_TYPES = {
  command: 'HystrixCommandProperties',
  threadpool: 'HystrixThreadPoolProperties',
};
const LISTS = { command: 'commandProperties', threadpool: 'threadPoolProperties' };
const SCOPE_NAMES = Object.keys(SCOPES) as ScopeName[];

type Entry = Omit<Property, 'document'>;

/** A key may be given as one of `HystrixPropertiesManager`'s constants, which spell it in capitals. */
function keyNamed(name: JavaValue | undefined, scope: ScopeName): JavaValue | undefined {
  if (name?.kind !== 'name') return name;
  const letters = (text: string): string => text.toLowerCase().replace(/[._]/g, '');
  const text = knownKeys(scope).find((key) => letters(key) === letters(name.text));
  return text ? { kind: 'literal', text } : name;
}

function listed({ values }: JavaAnnotation, scope: ScopeName, notes: ConfigWarning[]): Entry[] {
  const list = values.get(LISTS[scope]);
  return (list?.kind === 'annotations' ? list.items : []).flatMap(
    ({ values: pair, name, line }) => {
      const key = settingText(keyNamed(pair.get('name'), scope), { name, line }, notes);
      const value = key && settingText(pair.get('value'), { name: key, line }, notes);
      return key && value !== undefined ? [{ key, value, line }] : [];
    },
  );
}

function setIn({ calls }: JavaChain, scope: ScopeName, notes: ConfigWarning[]): Entry[] {
  return calls.slice(1).flatMap((call) => {
    const name = call.name.replace('IsolationThreadTimeout', 'Timeout');
    const key = knownKeys(scope).find((each) => setterOf(each) === name) ?? call.name;
    const value =
      call.args.length > 0 ? settingText(call.args[0], call, notes, STRATEGIES) : undefined;
    return value === undefined ? [] : [{ key, value, line: call.line }];
  });
}

/** A later entry replaces an earlier one, as a command's own does its class's default. */
function under(scope: ScopeName, name: string, entries: readonly Entry[]): Property[] {
  const last = new Map(entries.map((entry) => [entry.key, entry]));
  return [...last.values()].map((entry) => ({
    ...entry,
    key: `hystrix.${scope}.${name}.${entry.key}`,
    document: 0,
  }));
}

/** The key lists a command that sets nothing, and changes nothing. */
function command(name: string, line: number, entries: readonly Entry[]): Property[] {
  return under('command', name, [
    { key: COMMAND_KEYS.hasBreaker, value: 'true', line },
    ...entries,
  ]);
}

function annotated(
  { annotations }: JavaCode,
  taken: Set<string>,
  notes: ConfigWarning[],
): Property[] {
  let defaults: JavaAnnotation[] = [];
  return annotations.flatMap((annotation) => {
    const isHystrix = /^(DefaultProperties|HystrixCommand)$/.test(annotation.name);
    if (isHystrix && annotation.values.has('ignoreExceptions')) {
      notes.push({ code: 'notSimulated', key: 'ignoreExceptions', line: annotation.line });
    }
    if (annotation.name === 'DefaultProperties') defaults = [annotation];
    if (annotation.name !== 'HystrixCommand') return [];
    const { values, method, line } = annotation;
    const name = unusedName(literalOf(values.get('commandKey')) ?? method ?? 'command', taken);
    const [own, pool] = SCOPE_NAMES.map((scope) =>
      [...defaults, annotation].flatMap((each) => listed(each, scope, notes)),
    );
    const poolName = literalOf(values.get('threadPoolKey'));
    if (poolName) own.push({ key: COMMAND_KEYS.pool, value: poolName, line });
    return [...command(name, line, own), ...under('threadpool', poolName ?? name, pool)];
  });
}

/** Each pool and each key goes with the command that is the same in order, if they are as many. */
function built({ chains }: JavaCode, taken: Set<string>, notes: ConfigWarning[]): Property[] {
  const [commands, pools] = SCOPE_NAMES.map((scope) =>
    chains.filter(
      ({ receiver, calls }) =>
        receiver === SETTER_TYPES[scope] && /^(default)?Setter$/.test(calls[0].name),
    ),
  );
  const keys = chains.filter(
    ({ calls, uses }) => calls[0].name === 'asKey' && uses[0]?.name === 'andCommandKey',
  );
  const names = commands.map(({ variable }, index) => {
    const key =
      keys.length === commands.length ? literalOf(keys[index].calls[0].args[0]) : undefined;
    return unusedName(key ?? variable ?? 'command', taken);
  });
  return [
    ...commands.flatMap((chain, index) =>
      command(names[index], chain.calls[0].line, setIn(chain, 'command', notes)),
    ),
    ...pools.flatMap((chain, index) => {
      const name =
        pools.length === commands.length
          ? names[index]
          : unusedName(commands.length === 0 ? 'default' : 'pool', taken);
      return under('threadpool', name, setIn(chain, 'threadpool', notes));
    }),
  ];
}

const read: JavaReader = (code, notes) => {
  const taken = new Set<string>();
  return { properties: [...annotated(code, taken, notes), ...built(code, taken, notes)] };
};

export default read;
