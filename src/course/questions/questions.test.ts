import { describe, expect, it } from 'vitest';
import { STATES } from '../../breaker/states';
import { LANGUAGES } from '../../i18n/text';
import { scenarioOf } from '../../scenario/draft';
import { LESSON_IDS } from '../lessons/catalog';
import { Observed } from '../lessons/observed';
import { engineFacts, numbersIn, unbackedClaims } from './fixtures/facts';
import { QUESTIONS } from './questions';
import { byHand } from './runs';
import { TOP_TEN } from './top-ten';

const proofOf = (id, index = 0) => QUESTIONS.find((question) => question.id === id).proofs[index];
const distinctNumbers = (text) => new Set(numbersIn(text));

describe.each(QUESTIONS.filter(({ proofs }) => proofs.length > 0))('$id', ({ proofs }) => {
  it.each(proofs)('run %# shows what its line says', (proof) => {
    expect(engineFacts(proof)).toMatchObject(proof.facts);
    for (const language of LANGUAGES) {
      expect(unbackedClaims(proof.look[language], proof)).toEqual([]);
    }
    expect(distinctNumbers(proof.look.zh)).toEqual(distinctNumbers(proof.look.en));
    expect(proof.from ?? 0).toBeLessThan(proof.at);
    expect(proof.at).toBeLessThanOrEqual(scenarioOf(proof.run).durationMs);
    expect(proof.label !== undefined).toBe(proofs.length > 1);
  });
});

describe('the questions', () => {
  it('have ids of their own', () => {
    expect(new Set(QUESTIONS.map(({ id }) => id)).size).toBe(QUESTIONS.length);
  });

  it('cover every lesson', () => {
    expect(new Set(QUESTIONS.flatMap(({ lesson }) => lesson ?? []))).toEqual(new Set(LESSON_IDS));
  });

  it('have a run for every claim that they correct', () => {
    const claims = QUESTIONS.filter(({ kind }) => kind);
    expect(claims.filter(({ proofs }) => proofs.length === 0)).toEqual([]);
  });

  it('open on ten that one must know', () => {
    expect(TOP_TEN.map(({ rank }) => rank)).toEqual(Array(10).fill('must'));
  });

  it('would notice a number or a state that the run does not bear out', () => {
    const proof = proofOf('closed-has-failures');
    expect(unbackedClaims('7 of 10 failed, so it is OPEN.', proof)).toEqual([7, 'OPEN']);
  });
});

describe('claims beyond the moment shown', () => {
  it.each([
    ['half-open-by-itself', { state: 'HALF_OPEN', since: 16 }],
    ['one-failed-probe', { state: 'CLOSED', verdict: 'probesPassed' }],
    ['stuck-half-open', { state: 'HALF_OPEN', succeeded: 0 }],
  ])('%s plays on as promised', (id, facts) => {
    const proof = proofOf(id);
    expect(engineFacts({ ...proof, at: scenarioOf(proof.run).durationMs })).toMatchObject(facts);
  });

  it('queued messages go out after the outage', () => {
    const proof = proofOf('choose-a-fallback', 1);
    expect(engineFacts({ ...proof, at: 20_000 })).toMatchObject({ backlog: 0, errors: 0 });
  });

  it('the stories’ timings are those of their runs', () => {
    const threadsAt = (at) => engineFacts({ ...proofOf('story-sms'), at }).busyThreads;
    expect(threadsAt(8000)).toBeLessThan(20);
    expect(threadsAt(9000)).toBe(20);
    const after = new Observed(scenarioOf(proofOf('story-sms', 1).run));
    expect(Math.round((after.movesTo('OPEN')[0].t - 5000) / 1000)).toBe(2);
  });

  it('six failures in ten open it by call 8, in any order', () => {
    const orders = Array.from({ length: 1024 }, (_, bits) => bits.toString(2).padStart(10, '0'))
      .map((digits) => digits.replaceAll('1', 'F').replaceAll('0', 'S'))
      .filter((order) => order.replaceAll('S', '').length === 6);
    const callsNeeded = orders.map(
      (order) => new Observed(scenarioOf(byHand(order))).movesTo('OPEN')[0].reading.calls,
    );
    expect(Math.max(...callsNeeded)).toBe(8);
  });

  it('Resilience4j has six states', () => {
    expect(STATES).toHaveLength(6);
  });
});
