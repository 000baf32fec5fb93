/** The edits to Java source: the calls of each builder that differ. */
import type { Spelling } from '../breaker/spelling';
import type { JavaWriter } from '../config/exported';
import { squashed } from '../config/text/property';
import { keysOf, type Guarded } from './config-keys';
import type { Edit } from '../config/change/lines';
import { javaDurationLike } from '../config/change/values';
import { matchesIn, type Match } from '../config/change/written-key';

const CALL_START = '\n    .';
const DECLARATION = /^[\w.]+ \w+ = /;
const WHOLE_FLOAT = /\((\d+)f\)/;
const DURATION = /Duration\.of(Seconds|Millis)\((\d+)\)/g;

/** By its first line, the calls of each statement. */
function statementsOf(side: Guarded | null, writer: JavaWriter): Map<string, string[]> {
  const text = side ? writer.write(side.spec, side.guards).text : '';
  const statements = text.split(';\n').map((statement) => statement.trim().split(CALL_START));
  return new Map(statements.filter(([start]) => start).map(([start, ...calls]) => [start, calls]));
}

function nameOf(call: string): string {
  return call.slice(0, call.indexOf('('));
}

function linesLike(call: string, model = ''): string[] {
  const text = call
    .replace(WHOLE_FLOAT, `($1${/(\.0)?f$/.exec(model)?.[0] ?? ''})`)
    .replace(DURATION, (_, unit: string, amount: string) =>
      javaDurationLike(Number(amount) * (unit === 'Seconds' ? 1000 : 1), model),
    );
  return `    .${text}`.split('\n');
}

export function javaEdits(
  before: Guarded | null,
  after: Guarded | null,
  spelling: Spelling,
  writer: JavaWriter,
): Edit[] {
  const [was, will] = [before, after].map((side) => statementsOf(side, writer));
  const keys = [before, after].flatMap((side) => (side ? keysOf(side) : []));
  const matches = [...matchesIn(spelling, keys).values()];

  function writtenAs(start: string, call: string): Match | undefined {
    return matches.find(
      ({ known }) =>
        squashed(start).includes(squashed(known.block[1] ?? '')) && writer.sets(call, known.key),
    );
  }

  return [...new Set([...was.keys(), ...will.keys()])].flatMap((start): Edit[] => {
    const [old = [], next = []] = [was.get(start), will.get(start)];
    const heading = start.replace(DECLARATION, '');
    const linesOf = (call: string): string[] =>
      linesLike(call, writtenAs(start, call)?.written.value);
    const writtenLinesOf = (call: string): string[] => {
      const { known, written } = writtenAs(start, call) as Match;
      return linesOf(
        known.derivedFrom && written.value ? `${nameOf(call)}(${written.value})` : call,
      );
    };
    const removed = old.filter((call) => !next.includes(call) && writtenAs(start, call));
    const added = next.filter((call) => !old.includes(call));
    const names = new Set([...removed, ...added].map(nameOf));
    return [...names].map((name) => ({
      headings: [heading],
      headingsBefore: was.has(start) ? 1 : 0,
      before: removed.filter((call) => nameOf(call) === name).flatMap(writtenLinesOf),
      after: added.filter((call) => nameOf(call) === name).flatMap(linesOf),
    }));
  });
}
