import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { breakerDraft, scenarioOf, send, sendPattern } from '../scenario/draft';
import { anyScenario } from '../scenario/fixtures/arbitraries';
import { encodeLink } from '../scenario/link';
import { COMPARISON_IDS, comparisonScenario } from '../scenario/presets/comparisons';
import { PRESET_IDS, presetScenario } from '../scenario/presets/presets';
import { command, fileWith } from './fixtures/command';

const FIXTURES = 'src/scenario/fixtures/v1';
const config = { minimumNumberOfCalls: 5, waitDurationInOpenStateMs: 5000 };
const tripping = scenarioOf({
  breakers: [breakerDraft('resilience4j', config)],
  actions: sendPattern(0, 1000, 'FFFFSS'),
});
const link = `https://example.org/#/playground?s=${encodeLink(tripping, 0)}`;
const linkTo = (draft) => encodeLink(scenarioOf(draft), 0);
const json = async (...args) => JSON.parse((await command('run', ...args, '--json')).stdout);

describe('run', () => {
  it('prints transitions and totals', async () => {
    expect((await command('run', link)).stdout.split('\n')).toEqual([
      'Ran for 30.000 s with seed 1.',
      '',
      'Breaker "default" (Resilience4j) ends OPEN',
      '      4.600 s  CLOSED -> OPEN',
      '',
      '    offered  succeeded     failed   rejected  in flight  dependency',
      '          6          1          4          1          0  inventory',
      '',
    ]);
  });

  it('stops at --until, which includes its own millisecond', async () => {
    expect(await json(link, '--until', '4.599')).toEqual({
      breakers: [{ name: 'default', state: 'CLOSED', transitions: [] }],
      dependencies: [
        {
          name: 'inventory',
          offered: 5,
          succeeded: 0,
          failed: 4,
          rejected: 0,
          inFlight: 1,
          attempts: 5,
        },
      ],
    });
    expect((await json(link, '--until=4.6')).breakers[0].transitions).toEqual([
      { t: 4600, from: 'CLOSED', to: 'OPEN' },
    ]);
  });

  it('goes on past the end for a later --until', async () => {
    const steady = linkTo({ dependencies: [{ traffic: { kind: 'steady', perSecond: 1 } }] });
    const offered = async (...args) => (await json(steady, ...args)).dependencies[0].offered;
    expect((await offered('--until', '100')) - (await offered())).toBe(70);
  });

  it('takes a link as a chat app hands it over, and a link to a preset', async () => {
    expect(await json(`看：${link}?from=timeline。`)).toEqual(await json(link));
    expect(await json('http://localhost/#/playground?preset=outage')).toEqual(
      await json('--preset', 'outage'),
    );
  });

  it('says so when it leaves out the inputs in a link to Tune', async () => {
    const address = 'http://localhost/#/tune?preset=outage';
    expect((await command('run', address)).stderr).toBe('');
    expect((await command('run', `${address}&usual=50`)).stderr).toContain('without Tune’s inputs');
  });

  it.each(COMPARISON_IDS)('prints every lane of the comparison %s', async (id) => {
    const { stdout } = await command('run', `http://localhost/#/compare?preset=${id}`);
    const [, ...lanes] = stdout.split(/^== Lane \d: .+$/m);
    expect(lanes).toHaveLength(comparisonScenario(id).lanes.length);
    for (const [index, printed] of lanes.entries()) {
      const alone = await command('run', '--preset', id, '--lane', String(index + 1));
      expect(printed).toContain('offered');
      expect(alone.stdout).toContain(printed.trim());
    }
  });

  it('gives a link to Compare the lanes that the page gives it', async () => {
    const { stdout } = await command('run', 'http://localhost/#/compare?preset=outage');
    expect(stdout.match(/^== Lane/gm)).toHaveLength(4);
  });

  it.each([
    [['--preset', 'cascade', '--trace'], 'Try --lane 2.'],
    [['--preset', 'outage', '--until', '-1'], 'does not start with "-"'],
  ])('says what to change in %j', async (args, advice) => {
    expect((await command('run', ...args)).stderr).toContain(advice);
  });

  it('keeps control characters in names from the terminal', async () => {
    const { stdout } = await command('run', linkTo({ title: '\u001b[2J\thello' }));
    expect(stdout).toContain('\ufffd[2J hello');
  });

  it('prints what it has and fails when a run passes a cap', async () => {
    const actions = Array(300).fill(send(0, 'slow', { count: 1000 }));
    const { status, stdout, stderr } = await command('run', linkTo({ actions }), '--json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout).dependencies[0].inFlight).toBeGreaterThan(200_000);
    expect(stderr).toContain('passed 200,000 calls under way at once');
  });

  it.each([
    [[], 'one FILE, one LINK or --preset ID'],
    [['a.json', '--preset', 'outage'], 'one FILE, one LINK or --preset ID'],
    [['--preset', 'constructor'], 'no preset "constructor"'],
    [['missing.json'], 'Cannot read missing.json: there is no such file'],
    [['src'], 'it is a folder'],
    [['package.json'], 'not a Breaker Lab scenario'],
    [['src/breaker/fixtures/gobreaker.jsonl'], 'Give it to "replay"'],
    [['https://example.org/'], 'holds no scenario'],
    [[link.slice(0, -5)], 'cut off'],
    [[link, '--until', 'soon'], '--until takes a number of seconds'],
    [[link, '--until=-1'], '--until takes a number of seconds'],
    [[link, '--until', '86401'], 'from 0 to 86400'],
    [[link, '--json', '--trace'], 'either --json or --trace'],
    [[link, '--lane', '1'], 'has no lanes'],
    [[`${FIXTURES}/lanes.json`, '--lane', '4'], 'from 1 to 3'],
    [[`${FIXTURES}/lanes.json`, '--lane', '1', '--trace'], 'no breaker to trace'],
    [[link, '--fast'], "Unknown option '--fast'"],
  ])('refuses %j', async (args, message) => {
    const stderr = expect.stringContaining(message);
    expect(await command('run', ...args)).toEqual({ status: 1, stdout: '', stderr });
  });

  it('names a file in another encoding, and one that is too large', async () => {
    const utf16 = fileWith(Buffer.from('\ufeff{"actions": []}', 'utf16le'));
    expect((await command('run', utf16)).stderr).toContain('save it as UTF-8');
    expect((await command('run', fileWith(' '.repeat(7e6)))).stderr).toContain('larger than');
  });
});

describe('run --trace', () => {
  async function expectToReplay(...args) {
    const { stdout, stderr } = await command('run', ...args, '--trace');
    expect(stderr).toBe('');
    expect(await command('replay', fileWith(stdout))).toEqual({ status: 0, stdout, stderr: '' });
    return stdout;
  }

  const guarded = PRESET_IDS.filter((id) => presetScenario(id).breakers.length > 0);

  it.each(guarded)('replays for %s', async (id) => {
    await expectToReplay('--preset', id, '--until', id === 'high-traffic' ? '5' : '30');
  });

  it.each(['clicks', 'sentinel', 'hystrix', 'guards'])(
    'replays for the fixture %s',
    async (name) => {
      expect(await expectToReplay(`${FIXTURES}/${name}.json`)).toContain('"state":"OPEN"');
    },
  );

  it('replays for any scenario', async () => {
    const traced = anyScenario.filter(({ breakers }) => breakers.length > 0);
    const property = fc.asyncProperty(traced, async (scenario) => {
      const actions = scenario.actions.map((action) => ({ ...action, at: action.at % 500 }));
      await expectToReplay(encodeLink({ ...scenario, actions }, 0), '--until', '1');
    });
    await fc.assert(property, { seed: 5, numRuns: 40 });
  });

  it.each(['java.io.IOException', 'java.lang.RuntimeException'])(
    "replays a scenario's own exception class against a list of %s",
    async (listed) => {
      const scenario = linkTo({
        breakers: [breakerDraft('resilience4j', { recordExceptions: [listed] })],
        exceptionParents: { 'a.Mine': 'java.io.IOException' },
        actions: [send(0, 'failure', { fault: { exception: 'a.Mine' } })],
      });
      expect(await expectToReplay(scenario)).toContain('"exception":"java.io.IOException"');
    },
  );
});

it('gives a breaker with no states a chance of dropping, and a trace that replays', async () => {
  const run = (...flags) => command('run', '--preset', 'go-zero', '--until', '15', ...flags);
  const [breaker] = JSON.parse((await run('--json')).stdout).breakers;
  expect(breaker).toMatchObject({ state: null, transitions: [] });
  expect(breaker.dropChance).toSatisfy((chance) => chance > 0.5 && chance < 1);
  expect((await run()).stdout).toMatch(/has no states, and ends with a drop chance of [\d.]+%/);

  const { stdout } = await run('--trace');
  expect(stdout).toContain('"permitted":false');
  expect(await command('replay', fileWith(stdout))).toMatchObject({ status: 0, stderr: '' });
});
