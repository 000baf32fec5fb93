<!-- A square button with a picture for its face, and its name for a tooltip. -->
<script lang="ts">
  const ICONS = {
    play: 'M7 5v10l8-5z',
    pause: 'M6 5h2v10H6zM12 5h2v10h-2z',
    undo: 'M7 4L3.5 7.5 7 11M4 7.5h8a4 4 0 0 1 0 8H8',
    more: 'M4 10h.5M9.75 10h.5M15.5 10h.5',
  };

  interface Props {
    icon: keyof typeof ICONS;
    label: string;
    primary?: boolean;
    disabled?: boolean;
    /** It has nothing to do just now, but keeps the keyboard's focus. */
    isIdle?: boolean;
    opensDialog?: boolean;
    onclick: () => void;
  }
  let { icon, label, primary = false, disabled, isIdle, opensDialog, onclick }: Props = $props();
</script>

<button
  class={['button', { primary }]}
  aria-label={label}
  title={label}
  aria-disabled={isIdle}
  aria-haspopup={opensDialog ? 'dialog' : undefined}
  {disabled}
  {onclick}
>
  <svg viewBox="0 0 20 20" aria-hidden="true">
    <path d={ICONS[icon]} fill={primary ? 'currentColor' : 'none'} />
  </svg>
</button>

<style>
  button {
    flex: none;
    width: 38px;
    min-height: 34px;
    padding: 0;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
  }

  svg {
    width: 20px;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
  }
</style>
