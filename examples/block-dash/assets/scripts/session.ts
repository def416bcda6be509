import { cocosHost } from '@savekit/cocos';
import { type OpenResult, openSave } from '@savekit/core';
import { game, sys } from 'cc';
import { type BlockDashData, blockDash } from './save';

// A scene's components are destroyed with the scene. A module lives as long as the game, so the save is kept here.
let opened: OpenResult<BlockDashData> | undefined;

/** The one save of this launch. After an open that failed, the next call tries again. */
export function currentSave(): OpenResult<BlockDashData> {
  if (!opened?.ok) opened = openSave(cocosHost({ sys, game }), blockDash);
  return opened;
}

/** Does nothing unless the save cannot be opened. */
export function startOver(): OpenResult<BlockDashData> {
  const current = currentSave();
  opened = current.ok ? current : current.startOver();
  return opened;
}
