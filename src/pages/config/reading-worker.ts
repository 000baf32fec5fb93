import { expose } from 'comlink';
import { readToSend } from './reading';

expose(readToSend);
