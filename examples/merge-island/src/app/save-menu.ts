import { exportCode, importCode } from '@savekit/core';
import type { Choice } from '../ui/dialog';
import { explain, formatTime, WORDS } from '../words';
import { showDeviceCheck } from './device-check-screen';
import { askForImport, confirmDialog, offer, refusalDialog, restorePointsDialog } from './dialogs';
import type { Session } from './session';

type Attempt = { ok: true } | { ok: false; reason: Parameters<typeof explain>[1] };

export function showSaveMenu(session: Session): void {
  const { stage, save, saving } = session;
  const { checkDevice } = stage.platform;
  const words = session.words();
  const back = () => showSaveMenu(session);
  const conclude = (attempt: Attempt) =>
    stage.show(attempt.ok ? undefined : refusalDialog(words, explain(words, attempt.reason), back));

  function listRestorePoints(): void {
    stage.show(restorePointsDialog(words, save.restorePoints(), (id) => conclude(save.restore(id)), back));
  }

  function switchLanguage(): void {
    save.data.settings.language = words === WORDS.en ? 'zh' : 'en';
    saving.flush();
    back();
  }

  function askToStartOver(): void {
    const yes: Choice = { label: words.startOver, tone: 'danger', pick: () => conclude(save.reset()) };
    stage.show(confirmDialog(words, words.startOverQuestion, words.startOverText, yes, back));
  }

  const choices: Choice[] = [
    { label: words.exportCode, tone: 'sea', pick: () => offer(stage, words, exportCode(save)) },
    {
      label: words.importCode,
      pick: () =>
        askForImport(stage, words, {
          target: save,
          confirm: (code) => conclude(importCode(save, code)),
          back,
        }),
    },
    { label: words.restorePoints, pick: listRestorePoints },
    { label: words.otherLanguage, pick: switchLanguage },
    { label: words.startOver, pick: askToStartOver },
  ];
  if (saving.failure() === 'other_writer') {
    const pick = () => conclude(save.reload());
    choices.unshift({ label: words.loadLatest, detail: words.loadLatestDetail, tone: 'go', pick });
  }
  if (checkDevice)
    choices.push({ label: words.deviceCheck, pick: () => showDeviceCheck(session, checkDevice, back) });

  const table: [string, string][] = [
    [words.lastSaved, save.savedAt > 0 ? formatTime(save.savedAt) : '–'],
    [words.revision, String(save.rev)],
  ];
  const playerId = session.playerId();
  if (playerId) table.push([words.playerId, playerId]);

  stage.show({
    title: words.saveTitle,
    table,
    choices,
    dismiss: () => stage.show(),
  });
}
