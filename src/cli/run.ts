import { laneNames } from '../pages/compare/text/lanes';
import { formatClock, formatNumber } from '../i18n/format';
import { laneScenario } from '../scenario/edits';
import { LIMITS } from '../scenario/limits';
import type { Scenario } from '../scenario/scenario';
import { CAPS } from '../sim/advance';
import { simulate, summarize } from '../sim/simulate';
import type { Halt } from '../sim/world';
import { parseArguments, wholeNumber } from './arguments';
import { loadPreset, loadScenario } from './load-scenario';
import { formatReport, type Result } from './report';
import { CommandError, type Terminal } from './terminal';
import { tracesOf } from './trace/record';
import { writeCase } from './trace/write';

const OPTIONS = {
  preset: { type: 'string' },
  until: { type: 'string' },
  lane: { type: 'string' },
  json: { type: 'boolean' },
  trace: { type: 'boolean' },
} as const;

const CAPPED: Record<Halt, string> = {
  liveCalls: 'calls under way at once',
  events: 'events',
  moves: 'moves of its breakers',
};

function untilMs(seconds: string): number {
  const ms = Math.round(Number(seconds) * 1000);
  if (/^\d*\.?\d+$/.test(seconds) && ms <= LIMITS.durationMs) return ms;
  const most = LIMITS.durationMs / 1000;
  throw new CommandError(`--until takes a number of seconds from 0 to ${most}, not "${seconds}".`);
}

function pickLane(scenario: Scenario, lane: string): Scenario {
  const count = scenario.lanes.length;
  if (count === 0) throw new CommandError('This scenario has no lanes, so --lane does not apply.');
  return laneScenario(scenario, wholeNumber('--lane', lane, 1, count) - 1);
}

function simulateLanes(comparison: Scenario, until: number): Result[] {
  return laneNames(comparison, 'en').map((laneName, index) => {
    const scenario = laneScenario(comparison, index);
    return { laneName, scenario, outcome: simulate(scenario, until) };
  });
}

function refuseHalted({ laneName, outcome: { halt, endedAt } }: Result): void {
  if (!halt) return;
  const subject = laneName === undefined ? 'The run' : `The lane "${laneName}"`;
  const cap = `${formatNumber(CAPS[halt])} ${CAPPED[halt]}`;
  throw new CommandError(`${subject} stopped at ${formatClock(endedAt, 3)}: it passed ${cap}.`);
}

export async function runCommand(args: string[], terminal: Terminal): Promise<void> {
  const { values, positionals } = parseArguments({
    args,
    options: OPTIONS,
    allowPositionals: true,
  });
  const { preset, lane, json, trace } = values;
  if (positionals.length !== (preset === undefined ? 1 : 0)) {
    throw new CommandError('run takes one FILE, one LINK or --preset ID.');
  }
  if (json && trace) throw new CommandError('Choose either --json or --trace.');

  const whole =
    preset === undefined ? await loadScenario(positionals[0], terminal) : loadPreset(preset);
  const scenario = lane === undefined ? whole : pickLane(whole, lane);
  const until = values.until === undefined ? scenario.durationMs : untilMs(values.until);
  const showsLanes = scenario.lanes.length > 0 && !json && !trace;
  const results: Result[] = showsLanes
    ? simulateLanes(scenario, until)
    : [{ scenario, outcome: simulate(scenario, until) }];

  if (trace) {
    for (const traceCase of tracesOf(scenario, until)) await writeCase(traceCase, terminal);
  } else if (json) {
    await terminal.write(`${JSON.stringify(summarize(scenario, results[0].outcome), null, 2)}\n`);
  } else {
    await terminal.write(formatReport(results));
  }
  results.forEach(refuseHalted);
}
