<!-- Which named breaker guards a dependency: none, a shared one, or one of its own. -->
<script lang="ts">
  import { settingsText } from './breaker-text';
  import type { BreakerSpec } from '../../breaker/libraries';
  import { tr } from '../../i18n/language.svelte';
  import { breakerIndexOf } from '../../scenario/edits';
  import type { Scenario, Service } from '../../scenario/scenario';
  import { withBreakerNamed, withOwnBreaker } from '../../scenario/system-edits';
  import Choice from '../controls/Choice.svelte';

  interface Props {
    scenario: Scenario;
    dependency: number;
    onchange: (scenario: Scenario) => void;
  }
  let { scenario, dependency, onchange }: Props = $props();

  const NONE = -1;
  const OWN = -2;
  const TAKEN_OFF = -3;

  /** A scenario holds no unused breaker, so the one just taken off is held here. */
  let takenOff = $state.raw<{ spec: BreakerSpec; dependency: number; service: Service } | null>(
    null,
  );

  const text = $derived(tr(settingsText));
  const current = $derived(breakerIndexOf(scenario, dependency));
  const { service } = $derived(scenario.dependencies[dependency]);
  const users = $derived(
    scenario.dependencies.filter((_, index) => breakerIndexOf(scenario, index) === current),
  );
  const spare = $derived.by(() => {
    if (current !== NONE || takenOff?.dependency !== dependency) return null;
    const { spec } = takenOff;
    // Edits to the guards keep the service, and another run has its own.
    if (takenOff.service !== service) return null;
    return scenario.breakers.some(({ name }) => name === spec.name) ? null : spec;
  });
  const options = $derived([
    { value: NONE, label: text.none },
    ...scenario.breakers.map(({ name }, value) => ({ value, label: name })),
    ...(spare ? [{ value: TAKEN_OFF, label: spare.name }] : []),
    ...(current === NONE || users.length > 1 ? [{ value: OWN, label: text.ownBreaker }] : []),
  ]);

  function choose(choice: number): void {
    if (choice === TAKEN_OFF && spare) {
      const breakers = [...scenario.breakers, spare];
      return onchange(withBreakerNamed({ ...scenario, breakers }, dependency, spare.name));
    }
    if (current !== NONE) takenOff = { spec: scenario.breakers[current], dependency, service };
    const name = scenario.breakers[choice]?.name ?? null;
    onchange(
      choice === OWN
        ? withOwnBreaker(scenario, dependency)
        : withBreakerNamed(scenario, dependency, name),
    );
  }
</script>

<Choice label={text.breaker} {options} value={current} onchange={choose} />
