import { setTimeout as delay } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const POLL_MS = 200;

/** Gives the first truthy result of `look`. `what` completes "waiting for". */
export async function waitUntil(look, what) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await delay(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}
