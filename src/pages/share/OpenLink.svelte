<!-- Opens a link that was made on any host. -->
<script lang="ts">
  import { describeProblem } from '../../i18n/scenario-problems';
  import { shareText } from './text';
  import { parseAddress } from '../../player/address';
  import { language, tr } from '../../i18n/language.svelte';
  import { hrefOf, navigate } from '../../player/route.svelte';
  import { usualPath } from '../../player/run-link';
  import { decodeLink, payloadFromText } from '../../scenario/link';
  import Alert from '../controls/Alert.svelte';

  let { onopen }: { onopen: () => void } = $props();

  const text = $derived(tr(shareText));
  let pasted = $state('');
  let problem = $state('');

  function hrefOfPasted(): string | null {
    const fragment = /#\/[!-~]*/.exec(pasted)?.[0];
    const address = fragment ? parseAddress(fragment) : null;
    const s = payloadFromText(pasted) ?? undefined;
    const usual = s && usualPath(decodeLink(s).scenario);
    const path = address?.page ? [address.page, ...address.segments].join('/') : usual;
    // An embedded page or a figure has no navigation, and so no way back.
    const { embed, figure, control, ...params } = address?.params ?? {};
    return path ? hrefOf(path, { ...params, s }) : null;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const href = hrefOfPasted();
      problem = href ? '' : text.notLink;
      if (!href) return;
      navigate(href);
      onopen();
    } catch (error) {
      problem = describeProblem(error, language.current);
    }
  }
</script>

<form {onsubmit}>
  <input type="text" aria-label={text.paste} placeholder={text.paste} bind:value={pasted} />
  <button class="button">{text.open}</button>
</form>
{#if problem}<Alert message={problem} />{/if}

<style>
  form {
    display: flex;
    gap: 0.4rem;
  }

  input {
    flex: auto;
    width: 0;
  }
</style>
