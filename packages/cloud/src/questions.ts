import { upgrade } from '@savekit/core';
import { reportCallbackError, unwrap } from './failure';
import { cloudOf, type Scene } from './observe';
import type { Conflict, ConflictCause, Side, SyncOptions, SyncReason } from './types';

/** What stopped a sync, and against which account and cloud copy. An answer holds only for the same ones. */
export interface Obstacle {
  reason: SyncReason;
  account: string;
  tag: string | undefined;
  conflict: Conflict | undefined;
}

export interface Answer {
  side: Side;
  to: Obstacle;
}

/** The questions that only the player can answer. */
export interface Questions {
  /** What `choose` would answer. A failure that settles nothing, such as being offline, leaves it standing. */
  standing: Obstacle | undefined;
  /** The question that `onConflict` is being waited for. */
  open: { conflict: Conflict; answer(side: Side): void } | undefined;
  /** The cloud copy about which the player was asked and gave no answer. */
  declinedTag: string | undefined;
}

export const ANSWERABLE: SyncReason[] = ['conflict', 'other_account', 'damaged'];

export function describeConflict(
  scene: Scene,
  { cause, path }: { cause: ConflictCause; path?: string },
): Conflict {
  const { save, definition } = scene.device;
  return {
    local: unwrap(upgrade(definition, scene.local())).data,
    cloud: unwrap(upgrade(definition, scene.cloud())).data,
    cause,
    ...(path && { path }),
    localSavedAt: save.savedAt,
    cloudSavedAt: cloudOf(scene).copy.savedAt,
  };
}

/** Choosing the cloud's save also holds for a later one. Choosing to replace it does not. */
export function answerTo(answer: Answer | undefined, cloudTag: string): Side | undefined {
  const holds = answer?.to.reason === 'conflict' && (answer.side === 'cloud' || answer.to.tag === cloudTag);
  return holds ? answer.side : undefined;
}

/** Undefined when the player gives no answer. `onChange` is told when the question opens and when it closes. */
export async function askPlayer(
  questions: Questions,
  conflict: Conflict,
  onConflict: NonNullable<SyncOptions['onConflict']>,
  onChange: () => void,
): Promise<Side | undefined> {
  const chosen = new Promise<Side>((answer) => {
    questions.open = { conflict, answer };
  });
  onChange();
  let reply: unknown;
  try {
    reply = await Promise.race([chosen, onConflict(conflict)]);
  } catch (thrown) {
    reportCallbackError('onConflict', thrown);
  }
  questions.open = undefined;
  onChange();
  return reply === 'local' || reply === 'cloud' ? reply : undefined;
}
