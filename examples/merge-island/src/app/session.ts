import type { Save } from '@savekit/core';
import type { GameState } from '../rules/state';
import type { Words } from '../words';
import type { Cloud } from './cloud';
import type { Stage } from './stage';

/** What any dialog needs. */
export interface Screen {
  stage: Stage;
  words(): Words;
}

/** A game in progress, as its menus see it. */
export interface Session extends Screen {
  save: Save<GameState>;
  cloud?: Cloud;
}
