import type { OpenResult, Origin, ReplaceCause } from '@savekit/core';
import { currentIsland } from '../rules/islands';
import type { GameState } from '../rules/state';
import islandSave from '../save';
import { WORDS } from '../words';

export type Log = (text: string, kind?: 'harm' | 'bad' | 'good') => void;

const ORIGINS: Record<Origin, string> = {
  new: 'Started a new game',
  loaded: 'Opened the save',
  recovered: 'Recovered the save from a good copy',
  adopted: "Took over the old game's save",
};

const CAUSES: Record<ReplaceCause, string> = {
  import: 'Imported a code',
  reset: 'Started over',
  restore: 'Restored an earlier island',
  reload: "Took another tab's progress",
  cloud: 'Updated from the cloud',
};

const describe = (state: GameState): string =>
  WORDS.en.summary(state.level, state.gold, WORDS.en.islands[currentIsland(state).id]);

/** Tells what happens to one launch's save. */
export function narrate(opened: OpenResult<GameState>, log: Log): void {
  if (!opened.ok) {
    log(`The save did not open, and nothing was written. ${WORDS.en.why[opened.reason]}`, 'bad');
    return;
  }
  const { save, origin, from, steps } = opened;
  const migrated = steps.length > 0 ? `, migrated from version ${from} to ${islandSave.version}` : '';
  log(`${ORIGINS[origin]}${migrated}: ${describe(save.data)}.`);
  save.on('replaced', ({ cause }) => log(`${CAUSES[cause]}: ${describe(save.data)}.`));
  save.on('status', ({ state, reason }) => {
    if (state === 'saved') log('Saving works again.', 'good');
    else if (reason && state !== 'closed') log(`Not saved. ${WORDS.en.why[reason]}`, 'bad');
  });
  save.on('problem', ({ reason }) => {
    if (reason === 'point_lost') log('A restore point was given up to make room.', 'bad');
  });
}
