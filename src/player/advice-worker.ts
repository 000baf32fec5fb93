import { expose } from 'comlink';
import { advise, baselineOf, proposalOf } from '../analysis/sweep/advise';

const calls = { advise, baselineOf, proposalOf };

export type AdviceWorker = typeof calls;

expose(calls);
