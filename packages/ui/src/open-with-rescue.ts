import {
  describeThrown,
  type FailedOpen,
  type Host,
  type Opened,
  type OpenOptions,
  openSave,
  type SaveDefinition,
} from '@savekit/core';
import { createScreen, type ScreenOptions } from './screen';
import { type CloudRescue, type Rescue, waysOut } from './ways-out';
import type { Words } from './words';

/** The options of `openWithRescue`. */
export interface RescueOptions<Data extends object = object> extends OpenOptions, ScreenOptions<Data> {
  /** Offers the cloud's save: give it `cloudRescue(syncOptions)` of `@savekit/cloud`. Default: not offered. */
  cloud?: CloudRescue<Data>;
  /** Gets the newest build. Default: the host's update manager, or on the web a reload. */
  update?(): unknown;
  /** Called once, before the first dialog: for hiding a loading screen, or for the game's own logs. */
  onFailure?(failed: FailedOpen<Data>): void;
}

const EXPLANATIONS: Record<string, keyof Words | undefined> = {
  damaged: 'damaged',
  unavailable: 'unavailable',
  future_version: 'futureVersion',
  wrong_key: 'wrongKey',
};

/** A host may refuse a dialog while the game is in the background, or while another dialog is closing. */
const MOST_FAILED_DIALOGS = 3;
const FAILED_DIALOG_WAIT_MS = 500;

/** `again` means that the player only asked for another try. */
type Outcome<Data extends object> = Opened<Data> | 'again' | undefined;

/** Shows the menu once, and follows the player's choice. */
async function showMenu<Data extends object>(
  rescue: Rescue<Data>,
  hasTriedAgain: boolean,
): Promise<Outcome<Data>> {
  const { dialogs, words } = rescue.screen;
  const { reason } = rescue.failed;
  const ways = waysOut(rescue);
  const lines = [words[EXPLANATIONS[reason] ?? 'unreadable'], `${words.nothingErased} (${reason})`];
  if (hasTriedAgain) lines.unshift(words.stillFailing);
  const choices = [words.tryAgain].concat(ways.map(({ label }) => label));
  const choice = await dialogs.ask({ title: words.rescueTitle, text: lines.join('\n'), choices }, words);
  if (choice === undefined) return undefined;
  return choice === 0 ? 'again' : ways[choice - 1]?.take();
}

function noScreenError<Data extends object>(failed: FailedOpen<Data>, cause: unknown): Error {
  const message = `The save did not open (${failed.reason}: ${failed.message}), and the rescue screen failed`;
  return Object.assign(new Error(`${message}: ${describeThrown(cause)}`), {
    reason: failed.reason,
    failed,
    cause,
  });
}

function report<Data extends object>(failed: FailedOpen<Data>, options: RescueOptions<Data>): void {
  try {
    options.onFailure?.(failed);
  } catch (error) {
    console.error('savekit: onFailure threw', error);
  }
}

/**
 * Opens the save. If it does not open, shows the player the ways out until one of them works.
 * Rejects only when no dialog can be shown, with the failed open as the error's `failed`.
 */
export async function openWithRescue<Data extends object>(
  host: Host,
  definition: SaveDefinition<Data>,
  options: RescueOptions<Data> = {},
): Promise<Opened<Data>> {
  const { cloud, update } = options;
  let result = openSave(host, definition, options);
  if (!result.ok) report(result, options);
  let hasTriedAgain = false;
  let failedDialogs = 0;

  while (!result.ok) {
    const failed: FailedOpen<Data> = result;
    try {
      const outcome: Outcome<Data> = await showMenu(
        { failed, screen: createScreen(options, host), cloud, update },
        hasTriedAgain,
      );
      if (typeof outcome === 'object') return outcome;
      hasTriedAgain = outcome === 'again';
      failedDialogs = 0;
    } catch (error) {
      if (++failedDialogs === MOST_FAILED_DIALOGS) throw noScreenError(failed, error);
      await new Promise((resolve) => setTimeout(resolve, FAILED_DIALOG_WAIT_MS));
    }
    // Storage may be back, or another tab may have rescued the save.
    result = openSave(host, definition, options);
  }
  return result;
}
