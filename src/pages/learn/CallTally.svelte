<!-- What became of the calls, for a phone whose one picture does not show each of them. -->
<script lang="ts">
  import { tr } from '../../i18n/language.svelte';
  import { bilingual } from '../../i18n/text';
  import { inFlight, type Totals } from '../../sim/totals';
  import { flowText } from '../../viz/flow/text';
  import Mark from '../../viz/Mark.svelte';

  let { totals }: { totals: Totals } = $props();

  const underWay = bilingual('pending', '在途');
  const words = $derived(tr(flowText).totals);
  const { succeeded, failed, rejected } = $derived(totals);
</script>

<p class="note">
  <span><Mark kind="pending" /> {inFlight(totals)} {tr(underWay)}</span>
  <span><Mark kind="success" /> {succeeded} {words.succeeded}</span>
  <span><Mark kind="failure" /> {failed} {words.failed}</span>
  <span><Mark kind="rejected" /> {rejected} {words.rejected}</span>
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
  }
</style>
