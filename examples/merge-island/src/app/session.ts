import type { Save } from '@savekit/core';
import type { GameState } from '../rules/state';
import type { Words } from '../words';
import type { Saving } from './saving';
import type { Stage } from './stage';

/** A game in progress, as its menus see it. */
export interface Session {
  stage: Stage;
  save: Save<GameState>;
  saving: Saving;
  words(): Words;
  /** The short id that the player reads out to support, once the save server has given one. */
  playerId(): string | undefined;
}
