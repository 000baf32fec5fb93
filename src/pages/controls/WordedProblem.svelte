<script lang="ts">
  import { language, tr } from '../../i18n/language.svelte';
  import { describeProblem } from '../../i18n/scenario-problems';
  import { UnknownPresetError } from '../../player/unknown-preset';
  import { shellText } from '../shell/text';
  import Alert from './Alert.svelte';

  let { error, ondismiss }: { error: unknown; ondismiss?: () => void } = $props();

  const message = $derived(
    error instanceof UnknownPresetError
      ? tr(shellText).noSuchPreset(error.id.slice(0, 80))
      : describeProblem(error, language.current),
  );
</script>

<Alert {message} {ondismiss} />
