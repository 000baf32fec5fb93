/** Prints each figure beside its baseline. Arguments choose parts, as docs/performance.md lists. */
import { cpus } from 'node:os';
import { breakerLines } from './breaker';
import { printParts } from './report';
import { simulationLines } from './simulation';

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}\n`);
console.log('| What | Measured | Baseline | Target | |\n| --- | --- | --- | --- | --- |');
await printParts({ breaker: breakerLines, simulation: simulationLines });

// Loading Playwright slows every promise down, and cockatiel with them, so it comes last.
await import('./browser-parts');
