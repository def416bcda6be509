import { type FailedOpen, previewPoint, type Save } from '@savekit/core';
import type { GameState } from '../rules/state';
import type { Choice, Dialog } from '../ui/dialog';
import { formatTime } from '../words';
import { type DatedIsland, portrait } from './portrait';
import type { Screen } from './session';

const POINTS_A_PAGE = 4;

/** Lists the restore points with the island that each holds. */
export function showRestorePoints(
  { stage, words: currentWords }: Screen,
  source: Save<GameState> | FailedOpen<GameState>,
  choose: (id: string, island: DatedIsland) => void,
  back: () => void,
): void {
  const words = currentWords();
  const points = source.restorePoints().map(({ id, cause, savedAt }): Choice => {
    const preview = previewPoint(source, id);
    const label = words.causes[cause];
    if (!preview.ok)
      return { label, details: [words.unreadable].concat(savedAt > 0 ? formatTime(savedAt) : []) };
    const island = { data: preview.data, savedAt };
    return { ...portrait(words, label, island), pick: () => choose(id, island) };
  });

  function showPage(first: number): void {
    const next = first + POINTS_A_PAGE;
    const older = next < points.length ? [{ label: words.older, pick: () => showPage(next) }] : [];
    const page: Dialog = {
      title: words.restorePoints,
      text: points.length === 0 ? words.noRestorePoints : undefined,
      choices: points.slice(first, next).concat(older),
      dismiss: first === 0 ? back : () => showPage(first - POINTS_A_PAGE),
    };
    stage.show(() => page);
  }

  showPage(0);
}
