import type { FlushReason, Save } from '@savekit/core';
import type { GameState } from '../rules/state';

export interface Saving {
  /** Stores the move that was just made. Autosave would too, a second later, but this tells how it went. */
  flush(): void;
  /** Why the player's progress is not stored, while that lasts. */
  failure(): FlushReason | undefined;
}

export function watchSaving(save: Save<GameState>): Saving {
  return { flush: () => void save.flush(), failure: () => save.status.reason };
}
