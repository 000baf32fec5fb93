/** Apart from the player, so that a page which plays no run need not load one to say this. */
export class UnknownPresetError extends Error {
  constructor(readonly id: string) {
    super(`Unknown preset: ${id}`);
  }
}
