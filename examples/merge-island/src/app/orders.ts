import type { Save } from '@savekit/core';
import { canDeliver, deliver, type Outcome } from '../rules/moves';
import type { GameState } from '../rules/state';

/** Pays for the boat's order through `once`, so that an order which two devices deliver is paid one time. */
export function deliverOnce(save: Save<GameState>): Outcome {
  let outcome: Outcome = { kind: 'refused', why: 'no_piece' };
  if (!canDeliver(save.data)) return outcome;
  const order = save.data.delivered;
  const result = save.once(`order:${order}`, (data) => {
    // Sync may run this again on the cloud's island. If it throws there, the player is asked.
    if (data.delivered !== order || !canDeliver(data)) throw new Error(`Order ${order} cannot be delivered`);
    outcome = deliver(data);
  });
  if (!result.ok || result.applied) return outcome;
  // The count is behind the ids, as after an edit at the support desk. The boat must not wait for ever.
  save.data.delivered += 1;
  return { kind: 'refused', why: 'paid_before' };
}
