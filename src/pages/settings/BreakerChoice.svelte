<!-- Which named breaker guards a dependency: none, a shared one, or one of its own. -->
<script lang="ts">
  import type { BreakerSpec } from '../../breaker/libraries';
  import { settingsText } from './breaker-text';
  import { tr } from '../../i18n/language.svelte';
  import { breakerIndexOf } from '../../scenario/edits';
  import type { Scenario } from '../../scenario/scenario';
  import { withBreakerNamed, withOwnBreaker } from '../../scenario/system-edits';
  import Choice from '../controls/Choice.svelte';

  interface Props {
    scenario: Scenario;
    dependency: number;
    /** The breaker that it had before. */
    earlier?: BreakerSpec;
    onchange: (scenario: Scenario) => void;
  }
  let { scenario, dependency, earlier, onchange }: Props = $props();

  const NONE = -1;
  const OWN = -2;
  const TAKEN_OFF = -3;

  const text = $derived(tr(settingsText));
  const current = $derived(breakerIndexOf(scenario, dependency));
  const users = $derived(
    scenario.dependencies.filter((_, index) => breakerIndexOf(scenario, index) === current),
  );
  const takenOff = $derived(
    scenario.breakers.some(({ name }) => name === earlier?.name) ? undefined : earlier,
  );
  const options = $derived([
    { value: NONE, label: text.none },
    ...scenario.breakers.map(({ name }, value) => ({ value, label: name })),
    ...(takenOff ? [{ value: TAKEN_OFF, label: takenOff.name }] : []),
    ...(current === NONE || users.length > 1 ? [{ value: OWN, label: text.ownBreaker }] : []),
  ]);

  function choose(choice: number): void {
    if (choice === TAKEN_OFF && takenOff) {
      const breakers = [...scenario.breakers, takenOff];
      return onchange(withBreakerNamed({ ...scenario, breakers }, dependency, takenOff.name));
    }
    const name = scenario.breakers[choice]?.name ?? null;
    onchange(
      choice === OWN
        ? withOwnBreaker(scenario, dependency)
        : withBreakerNamed(scenario, dependency, name),
    );
  }
</script>

<Choice label={text.breaker} {options} value={current} onchange={choose} />
