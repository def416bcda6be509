import { padlock } from '../art/icons';
import { rect } from '../art/pen';
import { drawPiece } from '../art/pieces';
import { drawPostcard } from '../art/scenery';
import { THEMES } from '../art/themes';
import { accessTo, ISLANDS, sailTo } from '../rules/islands';
import type { Choice } from '../ui/dialog';
import { GLASS } from '../ui/frame';
import type { Session } from './session';

const LANDMARK_TIERS = { home: 4, coral: 5, sunset: 7, aurora: 8 };
const TONES = { here: 'sun', open: 'paper', ready: 'go', locked: 'paper' } as const;

export function showIslands({ stage, save, words: currentWords }: Session): void {
  const words = currentWords();
  const choices = ISLANDS.map((island): Choice => {
    const access = accessTo(save.data, island);
    const status = access === 'locked' ? words.opensAt(island.level) : words.access[access];
    return {
      label: words.islands[island.id],
      details: [`${words.goldFactor(island.goldFactor)} · ${status}`],
      tone: TONES[access],
      picture(pen) {
        drawPostcard(pen, THEMES[island.id], () => drawPiece(pen, LANDMARK_TIERS[island.id]));
        if (access !== 'locked') return;
        pen.box(GLASS, rect(-20, -20, 40, 40), 10);
        padlock(pen);
      },
      pick() {
        if (!sailTo(save.data, island)) return;
        save.flush();
        stage.show();
      },
    };
  });
  stage.show(() => ({ title: words.islandsTitle, choices, dismiss: () => stage.show() }));
}
