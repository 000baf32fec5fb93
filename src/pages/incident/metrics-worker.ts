import { expose } from 'comlink';
import { readMetrics } from '../../analysis/incident/metrics/reading';

expose(readMetrics);
