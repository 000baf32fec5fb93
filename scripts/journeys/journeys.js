/** The main journeys. Controls are found by their English names. */
import { readFileSync } from 'node:fs';
import { runnerImport } from 'vite';

const CONFIG = `resilience4j.circuitbreaker.instances.payments:
  slidingWindowSize: 37
  minimumNumberOfCalls: 5
`;

/** Each call plays out before the next is sent, as the tally shows. */
async function send(reader, button, tally, counts) {
  for (const count of counts) {
    await reader.clicks(button);
    await reader.sees(new RegExp(`^\\s*${count}\\b`), { selector: `[data-total=${tally}]` });
  }
}

async function story(reader) {
  await reader.opens('#/?lang=en');
  await reader.clicks(/^Slow down recommendations/);
  await reader.sees(/payments fail too/);
  await reader.clicks(/^Stop calling it/);
  await reader.sees(/That is a circuit breaker/);
  await reader.clicks(/^中文$/);
  await reader.sees(/一个慢服务/, { selector: 'h1' });
}

async function playground(reader) {
  await reader.opens('#/playground?preset=by-hand&lang=en');
  await send(reader, /^Send failure/, 'failed', [1, 2, 3, 4]);
  await reader.seesState('CLOSED');
  await send(reader, /^Send success/, 'succeeded', [1]);
  await reader.seesState('OPEN');

  await reader.clicks(/^Share$/);
  const link = await reader.sees(/\?s=/, { selector: 'input, textarea', name: /^Scenario link/ });
  await reader.opens(link);
  await reader.seesState('OPEN');
  await reader.sees(/4 of 5 failed/);

  await reader.clicks(/^Timeline$/, 0.01);
  await reader.seesState('CLOSED');
  await reader.clicks(/^Next change/);
  await reader.seesState('OPEN');
}

async function lesson(reader) {
  await reader.opens('#/learn/three-states/1?lang=en');
  await reader.clicks(/^Next/);
  await send(reader, /^Send failure/, 'failed', [2, 3, 4]);
  await reader.sees(/That is the first edge/);
  await reader.clicks(/^Next/);
  await reader.clicks(/It is rejected at once/);
  await reader.sees(/OPEN makes no real call/);
  await reader.reloads();
  await reader.sees(/OPEN makes no real call/);
}

async function drill(reader) {
  await reader.opens('#/interview/drills?level=ordinary&seed=4&lang=en');
  await reader.clicks(/^CLOSED/);
  await reader.clicks(/round of probing/);
  await reader.clicks(/^Check$/);
  await reader.sees(/Right, and/);
  await reader.seesState('CLOSED');
}

async function config(reader) {
  await reader.opens('#/playground?preset=by-hand&lang=en');
  await reader.clicks(/^Import config/);
  await reader.pastes(/^Paste or drop a config/, CONFIG);
  await reader.clicks(/^Run this breaker/);
  await reader.sees(/last 37 calls/, { selector: '[role=group]', name: /^Ring buffer/ });
}

async function compare(reader) {
  await reader.opens('#/compare?preset=three-libraries&lang=en');
  await reader.sees(/20 of 37 failed/);
  await reader.clicks(/^Jump to it/);
  await reader.sees(/^11250$/, { selector: 'input', name: /^Timeline$/ });
  await reader.seesState('OPEN');
}

async function tune(reader) {
  // The example's own advice is worked out by the build, so only a trial starts the worker.
  await reader.opens('#/tune?try=slidingWindowSize_80&lang=en');
  await reader.sees(/Proposed\s+\d/);
  await reader.clicks(/^Compare with current/);
  await reader.sees(/\| Quiet day/i, { selector: 'textarea' });
}

async function code(reader) {
  const { module } = await runnerImport('./src/course/exercise/file-parts.ts');
  const file = readFileSync('src/course/exercise/solutions/breaker.ts', 'utf8');
  const solution = module.partsOfFile(file).breaker;
  const tries = [
    ['for (;;);', /endless|too long/],
    [solution.replace('<= waitMs', '< waitMs'), /lets a call through that it should reject/],
    [solution, /Stage 2 is passed/],
  ];
  await reader.opens('#/interview/code/2?lang=en');
  for (const [source, verdict] of tries) {
    await reader.pastes(/^Your breaker/, source);
    await reader.clicks(/^Run\b/);
    await reader.sees(verdict);
  }
}

export const JOURNEYS = { story, playground, lesson, drill, config, compare, tune, code };
