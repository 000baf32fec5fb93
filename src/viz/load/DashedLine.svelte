<!-- The run with no breaker. The pale line beneath keeps it visible on any fill. -->
<script lang="ts">
  let { path }: { path: string } = $props();
</script>

<path d={path} fill="none" stroke="var(--page)" stroke-width="3" />
<path d={path} fill="none" stroke="var(--ink)" stroke-width="1.5" stroke-dasharray="4 3" />
