import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { judge } from '../../analysis/judge/judge';
import { CHECKOUT, guardShop, unguardedShop, type ShopRun } from '../../analysis/judge/shop';
import { agrees, exchangesOf, scenarioOfTrial } from '../../analysis/judge/trial';
import { Observed } from '../lessons/observed';
import { casesUpTo } from './cases';
import { wordDifference } from './difference';
import { candidateOf, changed, SOLUTION } from './fixtures/in-process';
import { LAST_STAGE } from './stages';
import { STARTERS } from './starters';

const CASES = casesUpTo(LAST_STAGE);
const EXCHANGES = CASES.map(exchangesOf);

async function failureOf(source: string, stage = LAST_STAGE) {
  return (await judge(candidateOf(source), casesUpTo(stage))).failure?.shortest;
}

test('the solution agrees with the engine in every case', async () => {
  const { played, failure } = await judge(candidateOf(SOLUTION), CASES);
  expect(failure).toBeNull();
  expect(played.map(({ answers }) => answers.length)).toEqual(EXCHANGES.map((all) => all.length));
});

test('the run that a case links to does what the judge expects', () => {
  CASES.forEach((trial, index) => {
    const simulated = new Observed(scenarioOfTrial(trial)).entries.flatMap((entry) => {
      if (entry.kind === 'admission') return [[entry.t, entry.admission?.rule]];
      return entry.kind === 'result' ? [[entry.t, entry.verdict?.rule]] : [];
    });
    const expected = EXCHANGES[index]
      .slice(1)
      .map(({ operation, admission, verdict }) => [operation.now, (admission ?? verdict)?.rule]);
    expect(simulated, trial.name.en).toEqual(expected);
  });
});

test('every config keeps the promises of the rules', () => {
  for (const { config } of CASES) {
    expect(config.probes).toBeLessThanOrEqual(config.minimum);
    expect(config.minimum).toBeLessThanOrEqual(config.size);
  }
});

describe('a stage tests its own rules and no later ones', () => {
  /** Follows the rules as far as one stage, and knows nothing of the rest. */
  const upTo = (stage: number) => `
    const stage = ${stage};
    class Breaker {
      state = 'CLOSED'; results = []; streak = 0;
      constructor(config) { this.config = config; }
      allow(now) {
        if (stage >= 2 && this.state === 'OPEN' && now > this.until) {
          this.state = 'HALF_OPEN'; this.results = []; this.taken = 0;
        }
        if (stage >= 5 && this.state === 'HALF_OPEN') return ++this.taken <= this.config.probes;
        return this.state !== 'OPEN';
      }
      record(ok, now) {
        if (stage >= 6 && this.state === 'OPEN') return;
        const { size, minimum, threshold, waitMs, probes } = this.config;
        const open = () => { this.state = 'OPEN'; this.until = now + waitMs; };
        this.streak = ok ? 0 : this.streak + 1;
        this.results = [...this.results, ok].slice(-size);
        const held = this.results.length;
        const isBad = this.results.filter((each) => !each).length / held >= threshold / 100;
        if (this.state === 'HALF_OPEN') {
          if (stage >= 5 && held < probes) return;
          if (isBad) open(); else { this.state = 'CLOSED'; this.results = []; }
        } else if (stage < 3 ? this.streak >= size : isBad && held >= (stage < 4 ? size : minimum)) {
          open();
        }
      }
    }`;

  test.each([1, 2, 3, 4, 5, 6])('stage %i', async (stage) => {
    expect(await failureOf(upTo(stage), stage)).toBeUndefined();
    expect(await failureOf(stage > 1 ? upTo(stage - 1) : STARTERS.typescript, stage)).toBeDefined();
  });
});

describe('the judge catches every mutant of the solution', () => {
  const COMPARISONS = ['<', '<=', '>', '>=', '===', '!=='];
  const file = ts.createSourceFile('breaker.ts', SOLUTION, ts.ScriptTarget.Latest, true);
  const mutants: [name: string, source: string][] = [];

  function mutate(node: ts.Node, replacement: string) {
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    const source = SOLUTION.slice(0, node.getStart()) + replacement + SOLUTION.slice(node.end);
    mutants.push([`line ${line}: ${node.getText()} becomes ${replacement}`, source]);
  }

  function visit(node: ts.Node) {
    if (ts.isConstructorDeclaration(node)) return;
    if (ts.isExpressionStatement(node) || ts.isReturnStatement(node)) mutate(node, ';');
    if (ts.isBinaryExpression(node) && COMPARISONS.includes(node.operatorToken.getText())) {
      // States have no order.
      const operators = ts.isStringLiteral(node.right) ? ['===', '!=='] : COMPARISONS;
      const others = operators.filter((each) => each !== node.operatorToken.getText());
      others.forEach((operator) => mutate(node.operatorToken, operator));
      ['true', 'false'].forEach((constant) => mutate(node, constant));
    }
    ts.forEachChild(node, visit);
  }
  visit(file);

  test('there are mutants of each kind', () => {
    const names = mutants.map(([name]) => name).join('\n');
    expect(names).toContain('>= becomes >\n');
    expect(names).toContain('this.failures = 0; becomes ;');
    expect(mutants.length).toBeGreaterThan(50);
  });

  test.each(mutants)('%s', (_, source) => {
    const answer = candidateOf(source);
    const isCaught = EXCHANGES.flat().some(
      ({ operation, expected }) => !agrees(answer(operation), expected),
    );
    expect(isCaught).toBe(true);
  });
});

test.each([
  ['a fixed threshold for probes', 5, '>= threshold *', '>= (probing ? 50 : threshold) *'],
  [
    'a rounded rate of probes',
    5,
    'this.failures * 100 >=',
    '(probing ? Math.round((this.failures * 100) / calls) * calls : this.failures * 100) >=',
  ],
  [
    'a late result that takes a permit',
    6,
    'this.count += 1;',
    'this.count += 1; this.permits = Math.min(this.permits, probes - this.count);',
  ],
])('the judge catches %s in stage %i', async (_, stage, piece, replacement) => {
  expect(await failureOf(changed(piece, replacement), stage - 1)).toBeUndefined();
  expect(await failureOf(changed(piece, replacement), stage)).toBeDefined();
});

describe('the first difference', () => {
  test.each([
    ['<= waitMs', '< waitMs', 2, 'but it opened 1000 ms ago, which is not more than the wait'],
    [
      '100 >= threshold',
      '100 > threshold',
      1,
      'in a row is 1 and it opens at 1, so it should go OPEN',
    ],
    ['probes : minimum', 'probes : size', 1, '1 of 1 failed and 100% reaches the threshold of 50%'],
    ['probes : minimum', 'probes : 1', 1, 'went OPEN, but the count of failures in a row is 1'],
    ['probing ? probes', 'probing ? 1', 3, '1 of the 2 probe results are in, so it should stay'],
    ['this.permits -= 1;', '', 5, 'let it through, but it has given out every permit'],
    ["state = 'CLOSED'", "state = 'OPEN'", 0, 'A new breaker is CLOSED, and yours is OPEN.'],
  ])('with "%s" as "%s" takes %i calls', async (piece, replacement, length, words) => {
    const shortest = await failureOf(changed(piece, replacement));
    expect(shortest && wordDifference(shortest, 'en').sentence).toContain(words);
    expect(shortest && wordDifference(shortest, 'zh').sentence).not.toMatch(/undefined|NaN/);
    expect(shortest?.trial.calls).toHaveLength(length);
  });

  test('is cut from hundreds of calls until none can go', async () => {
    const candidate = candidateOf(changed('this.permits -= 1;', ''));
    const { failure } = await judge(candidate, CASES.slice(-1));
    const { config, calls } = failure!.shortest.trial;
    expect(CASES.at(-1)?.calls.length).toBeGreaterThan(200);
    expect(calls).toHaveLength(config.minimum + config.probes + 1);
  });
});

test('in the shop, the solution saves checkouts that the starter loses', () => {
  const lost = ({ frame }: ShopRun) => frame.dependencies[CHECKOUT].totals.rejected;
  const guarded = guardShop(candidateOf(SOLUTION));
  expect(lost(guardShop(candidateOf(STARTERS.typescript)))).toBe(lost(unguardedShop()));
  expect(lost(guarded)).toBeLessThan(lost(unguardedShop()) / 3);
  expect(guarded.states.map(({ state }) => state).join(' ')).toMatch(/^CLOSED OPEN .* CLOSED$/);
});
