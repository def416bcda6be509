import { type OpenResult, openSave } from '@savekit/core';
import type { Platform } from '../platform/platform';
import type { GameState } from '../rules/state';
import islandSave from '../save';
import { WORDS } from '../words';
import { askForConsent } from './clipboard';
import { playIsland } from './play';
import { showRescue } from './rescue';
import { createStage } from './stage';

export interface Game {
  close(): void;
}

export type OpenListener = (opened: OpenResult<GameState>) => void;

export function startGame(platform: Platform, onOpen?: OpenListener): Game {
  const stage = createStage(platform, WORDS[platform.language]);
  platform.onPrivacyRequest?.((request) => askForConsent({ stage, words: stage.words }, request));
  const open = () => openSave(platform.host, islandSave);

  function enter(opened: OpenResult<GameState>): void {
    onOpen?.(opened);
    if (opened.ok) playIsland(stage, opened);
    else showRescue(stage, opened, { enter, open });
  }

  enter(open());
  return { close: stage.close };
}
