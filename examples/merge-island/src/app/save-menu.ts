import { exportCode, importCode, openSave, type ReplaceOptions, supportCode } from '@savekit/core';
import islandSave from '../save';
import type { Choice, Dialog } from '../ui/dialog';
import { formatTime, WORDS } from '../words';
import { askForCode, offer } from './clipboard';
import { showDeviceCheck } from './device-check-screen';
import type { DatedIsland } from './portrait';
import { type Attempt, askToReplace, type Replacement, showRefusal } from './replace';
import { showRestorePoints } from './restore-points';
import type { Session } from './session';

type Question = Pick<Replacement, 'title' | 'verb' | 'to'> & { text?: string };

function ask(session: Session, question: Question, replace: (options: ReplaceOptions) => Attempt): void {
  const { stage, save, words } = session;
  function replaceIsland(options: ReplaceOptions): Attempt {
    const { language } = save.data.settings;
    const attempt = replace(options);
    if (!attempt.ok) return attempt;
    // The language belongs to the player, and not to the island.
    save.data.settings.language = language;
    save.flush();
    stage.show();
    return attempt;
  }
  const replacement = { text: words().keptAsPoint, from: save, ...question };
  askToReplace(session, replacement, replaceIsland, () => showSaveMenu(session));
}

export function askToRestore(session: Session, id: string, to: DatedIsland): void {
  const { restoreQuestion: title, restore: verb } = session.words();
  ask(session, { title, verb, to }, (options) => session.save.restore(id, options));
}

function askToImport(session: Session, code: string, to: DatedIsland): void {
  const { importQuestion: title, confirmImport: verb } = session.words();
  ask(session, { title, verb, to }, (options) => importCode(session.save, code, options));
}

function askToStartOver(session: Session): void {
  const { startOverQuestion: title, startOver: verb } = session.words();
  const to = { data: islandSave.defaults(), savedAt: 0 };
  ask(session, { title, verb, to }, (options) => session.save.reset(options));
}

/** For a tab that another tab has overtaken. */
function askToLoadLatest(session: Session): void {
  const words = session.words();
  const latest = openSave(session.stage.platform.host, islandSave, { autosaveMs: 0 });
  if (!latest.ok) {
    showRefusal(session, words.why[latest.reason], () => showSaveMenu(session));
    return;
  }
  latest.save.close();
  const question = { title: words.loadLatestQuestion, verb: words.loadLatest, to: latest.save };
  ask(session, question, () => session.save.reload());
}

function choicesOf(session: Session): Choice[] {
  const { stage, save, cloud } = session;
  const { checkDevice } = stage.platform;
  const words = session.words();
  const back = () => showSaveMenu(session);

  function switchLanguage(): void {
    save.data.settings.language = words === WORDS.en ? 'zh' : 'en';
    save.flush();
  }

  const exporting: Choice = {
    label: words.exportCode,
    tone: 'sea',
    pick: () => offer(session, exportCode(save)),
  };
  // Anything else would have to write, which a stale tab cannot.
  if (save.status.state === 'stale')
    return [{ label: words.loadLatest, tone: 'go', pick: () => askToLoadLatest(session) }, exporting];

  const choices: Choice[] = [
    exporting,
    {
      label: words.importCode,
      pick: () => askForCode(session, save, (code, island) => askToImport(session, code, island), back),
    },
    {
      label: words.restorePoints,
      pick: () => showRestorePoints(session, save, (id, island) => askToRestore(session, id, island), back),
    },
    { label: words.supportCode, pick: () => offer(session, supportCode(save)) },
    { label: words.otherLanguage, pick: switchLanguage },
    { label: words.startOver, pick: () => askToStartOver(session) },
  ];
  if (cloud) choices.unshift({ label: words.syncNow, tone: 'go', pick: cloud.syncNow });
  if (checkDevice)
    choices.push({ label: words.deviceCheck, pick: () => showDeviceCheck(session, checkDevice, back) });
  return choices;
}

export function showSaveMenu(session: Session): void {
  const { stage, save, cloud } = session;
  stage.show(() => {
    const words = session.words();
    const { reason } = save.status;
    const table: Dialog['table'] = [[words.lastSaved, save.savedAt > 0 ? formatTime(save.savedAt) : '–']];
    if (cloud)
      table.push([words.sides.cloud, cloud.badge().label], [words.playerId, cloud.playerId() ?? '–']);
    return {
      title: words.saveTitle,
      text: reason ? words.why[reason] : cloud?.trouble(),
      table,
      choices: choicesOf(session),
      dismiss: () => stage.show(),
    };
  });
}
