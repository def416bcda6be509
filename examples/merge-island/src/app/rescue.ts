import { type CloudRescueOffer, cloudRescue } from '@savekit/cloud';
import {
  type CodeRefusal,
  type FailedOpen,
  importCode,
  type OpenResult,
  previewPoint,
  type ReplaceOptions,
  type RestorePoint,
  supportCode,
} from '@savekit/core';
import { drawSea } from '../art/scenery';
import { THEMES } from '../art/themes';
import type { GameState } from '../rules/state';
import islandSave from '../save';
import type { Choice } from '../ui/dialog';
import { wordsFor } from '../words';
import { askForCode, offer } from './clipboard';
import { syncOptions } from './cloud';
import { type DatedIsland, portrait } from './portrait';
import { askToReplace } from './replace';
import { showRestorePoints } from './restore-points';
import type { Screen } from './session';
import type { Stage } from './stage';

interface Door {
  open(): OpenResult<GameState>;
  enter(opened: OpenResult<GameState>): void;
}

interface Question {
  title: string;
  verb: string;
  /** Said once the game has opened. */
  done: string;
}

type WayOut = OpenResult<GameState> | CodeRefusal;

/** Sync would take a plain `startOver` for a reinstall, and bring the old island back. After a reset it asks. */
function startAfresh(failed: FailedOpen<GameState>, options: ReplaceOptions): OpenResult<GameState> {
  const opened = failed.startOver(options);
  if (opened.ok) opened.save.reset(options);
  return opened;
}

/** The save cannot say which language the player chose, but its latest restore point may. */
function chosenLanguage(
  failed: FailedOpen<GameState>,
  latest: RestorePoint | undefined,
): GameState['settings']['language'] {
  const preview = latest && previewPoint(failed, latest.id);
  return preview?.ok ? preview.data.settings.language : 'auto';
}

/** For a save that did not open. Nothing is written until the player picks a way on. */
export function showRescue(stage: Stage, failed: FailedOpen<GameState>, { open, enter }: Door): void {
  const { cloud: link, language } = stage.platform;
  const points = failed.restorePoints();
  const words = wordsFor(chosenLanguage(failed, points[0]), language);
  const screen: Screen = { stage, words: () => words };
  // These two saves are most likely whole, so the player is not tempted to leave them behind.
  const mayBeLeft = failed.reason !== 'future_version' && failed.reason !== 'unavailable';
  const hasPoints = points.length > 0;
  let cloudChoice: Choice | undefined;
  let isOpen = true;

  function ask(
    { title, verb, done }: Question,
    to: DatedIsland,
    leave: (options: ReplaceOptions) => WayOut | Promise<WayOut>,
  ): void {
    async function replace(options: ReplaceOptions): Promise<WayOut> {
      const opened = await leave(options);
      if (!opened.ok || !isOpen) return opened;
      enter(opened);
      stage.toast('isPending' in opened ? words.downloadPending : done);
      return opened;
    }
    askToReplace(screen, { title, verb, text: words.setAsideText, from: undefined, to }, replace, back);
  }

  function askToRestore(id: string, island: DatedIsland): void {
    const question = { title: words.restoreQuestion, verb: words.restore, done: words.replaced.restore };
    ask(question, island, (options) => failed.restore(id, options));
  }

  function askToImport(code: string, island: DatedIsland): void {
    const question = { title: words.importQuestion, verb: words.confirmImport, done: words.replaced.import };
    ask(question, island, (options) => importCode(failed, code, options));
  }

  function askToDownload(found: CloudRescueOffer<GameState>): void {
    ask({ title: words.downloadQuestion, verb: words.download, done: words.downloaded }, found, found.open);
  }

  function askToStartOver(): void {
    const question = { title: words.startOverQuestion, verb: words.startOver, done: words.replaced.reset };
    ask(question, { data: islandSave.defaults(), savedAt: 0 }, (options) => startAfresh(failed, options));
  }

  function choices(): Choice[] {
    const harmless: Choice[] = [
      { label: words.tryAgain, tone: 'sea', pick: () => enter(open()) },
      { label: words.supportCode, pick: () => offer(screen, supportCode(failed)) },
    ];
    if (!mayBeLeft) return harmless;
    const restoring: Choice = {
      label: words.restorePoints,
      pick: () => showRestorePoints(screen, failed, askToRestore, back),
    };
    return (cloudChoice ? [cloudChoice] : []).concat(hasPoints ? restoring : [], harmless, [
      { label: words.importCode, pick: () => askForCode(screen, failed, askToImport, back) },
      { label: words.startOver, pick: askToStartOver },
    ]);
  }

  function back(): void {
    const text = `${words.why[failed.reason]} ${words.untouched}`;
    stage.show(() => ({ title: words.rescueTitle, text, choices: choices() }));
  }

  stage.play({
    words: () => words,
    draw: ({ pen, layout, timeMs }) => drawSea(pen, THEMES.aurora, layout.screen, layout.horizon, timeMs),
    close() {
      isOpen = false;
    },
  });
  back();

  if (!link || !mayBeLeft) return;
  // As tall as the offer that takes its place, so that no button moves under the player's finger.
  const note = (text: string): Choice => ({ label: words.cloudSave, details: ['', text, ''] });
  cloudChoice = note(words.lookingInCloud);
  void cloudRescue(syncOptions(link))(failed).then((found) => {
    cloudChoice = found.ok
      ? { ...portrait(words, words.cloudSave, found), tone: 'go', pick: () => askToDownload(found) }
      : note(found.reason === 'no_save' ? words.noCloudSave : words.cloudOutOfReach);
  });
}
