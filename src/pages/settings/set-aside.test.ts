import { expect, it } from 'vitest';
import { withDependency, withGuards } from '../../scenario/edits';
import { presetScenario } from '../../scenario/presets/presets';
import { withBreakerNamed, withoutDependency } from '../../scenario/system-edits';
import { remembering, setAsideIn } from './set-aside';

const whole = presetScenario('cascade-protected');
const noTimeout = remembering(whole, withGuards(whole, 0, { timeout: undefined }), 0);
const bare = remembering(noTimeout, withBreakerNamed(noTimeout, 0, null), 0);

it('keeps a guard and a breaker through other edits', () => {
  const renamed = withDependency(bare, 0, { name: 'other' });
  expect(setAsideIn(renamed, 0)).toMatchObject({
    guards: { timeout: { kind: 'readTimeout' } },
    breaker: whole.breakers[0],
  });
});

it('offers them to no other dependency or run', () => {
  expect(setAsideIn(withoutDependency(bare, 0), 0)).toEqual({ guards: {} });
  expect(setAsideIn(presetScenario('cascade-protected'), 0)).toEqual({ guards: {} });
});
