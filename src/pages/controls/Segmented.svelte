<!-- One choice of a few. They are radio buttons, so the arrow keys work after Tab. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }
  let { label, options, value, onchange }: Props = $props();

  const name = $props.id();

  /** After a click the arrow keys are the page's again. A key's own click has no `detail`. */
  function giveKeysBack({
    currentTarget,
    detail,
  }: MouseEvent & { currentTarget: HTMLElement }): void {
    if (detail > 0 && !currentTarget.closest('dialog')) currentTarget.blur();
  }
</script>

<div role="radiogroup" aria-label={label}>
  {#each options as option (option.value)}
    <label class={{ chosen: option.value === value }}>
      <input
        type="radio"
        {name}
        checked={option.value === value}
        onchange={() => onchange(option.value)}
        onclick={giveKeysBack}
      />
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: var(--segment-wrap, nowrap);
    padding: 3px;
    border-radius: 9px;
    background: var(--well);
  }

  label {
    position: relative;
    display: flex;
    flex: 1 1 var(--segment-basis, auto);
    align-items: center;
    justify-content: center;
    min-height: var(--segment-height, 2rem);
    padding: 0 var(--segment-padding, 0.6rem);
    border-radius: 7px;
    color: var(--muted);
    font-size: 0.93rem;
    line-height: 1.15;
    /* Unlike `anywhere`, this keeps a choice as wide as its longest word. */
    overflow-wrap: break-word;
    text-align: center;
  }

  .chosen {
    background: var(--card);
    box-shadow: 0 0 0 1px var(--line-strong);
    color: var(--ink);
    font-weight: 600;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 7px;
    appearance: none;
    cursor: pointer;
  }
</style>
