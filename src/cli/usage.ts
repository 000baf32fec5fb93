import { COMPARISON_IDS } from '../scenario/presets/comparisons';
import { PRESET_IDS } from '../scenario/presets/presets';
import { DEFAULT_HOST, DEFAULT_PORT } from './serve';

function wrapped(ids: readonly string[]): string {
  return ids.join(', ').replace(/(.{1,76})(?: |$)/g, '  $1\n');
}

export const USAGE = `Usage:
  breaker-lab [--port N] [--host H]     Serve the app (default ${DEFAULT_HOST}:${DEFAULT_PORT})
  breaker-lab run FILE|LINK [OPTIONS]   Run a scenario; print its transitions and totals
  breaker-lab run --preset ID [OPTIONS]
  breaker-lab replay FILE               Fill in a trace's "expect"; exit 1 where it differs
  breaker-lab import FILE               Print the breakers of a config file as JSON
  breaker-lab judge --starter LANG      Print a breaker to finish: java, go, python, typescript
  breaker-lab judge --solution LANG     Print a finished one
  breaker-lab judge [--stage N] -- COMMAND…
                                        Test that program; exit 1 at the first difference
  breaker-lab --help | --version

Options of run:
  --until SECONDS   Stop at this time instead of at the scenario's end
  --lane N          Run only lane N of a comparison, counting from 1
  --json            Print the result as JSON
  --trace           Print each breaker's calls in the format that replay reads

Options of import:
  --profile A,B     Use these Spring profiles instead of the file's active ones
  --usage HOW       annotations or factory, instead of what the file points to
  --attach NAME     Add the guards of another name, or one as in retry.instances.NAME

A FILE of - is standard input. Put a LINK in quotes.

Presets:
${wrapped(PRESET_IDS)}
Presets that are comparisons:
${wrapped(COMPARISON_IDS)}`;
