<script lang="ts">
  import { CODE_LANGUAGES } from '../../../course/exercise/code-languages';
  import { SOLUTIONS } from '../../../course/exercise/solutions';
  import { tr } from '../../../i18n/language.svelte';
  import { codeLanguage } from '../../../player/code-language.svelte';
  import CodeListing from '../../../viz/code/CodeListing.svelte';
  import CodeLanguageChoice from '../../controls/CodeLanguageChoice.svelte';
  import Dialog from '../../controls/Dialog.svelte';
  import Fold from '../../controls/Fold.svelte';
  import CodeSample from '../CodeSample.svelte';
  import { codeText } from './text';

  let { stage, onclose }: { stage: number; onclose: () => void } = $props();

  const text = $derived(tr(codeText));
  const language = $derived(codeLanguage.current);
  const { file } = $derived(CODE_LANGUAGES[language]);
  // A solution's first line is a comment with the command that tests it.
  const command = $derived(SOLUTIONS[language].split('\n')[0].replace(/^\S+ /, ''));
  const test = $derived(command.replace(' -- ', ` --stage ${stage} -- `));
</script>

<Dialog title={text.solutionTitle} width="56rem" {onclose}>
  <CodeLanguageChoice />
  <Fold title={text.ownLanguage}>
    <div class="stack">
      <p>{text.getCommand}</p>
      <CodeSample code="npm install --global ." />
      <p>{text.takeStarter(file)}</p>
      <CodeSample code="breaker-lab judge --starter {language} > {file}" />
      <p>{text.testIt}</p>
      <CodeSample code={test} />
    </div>
  </Fold>
  <CodeListing code={SOLUTIONS[language]} label={file} />
</Dialog>
