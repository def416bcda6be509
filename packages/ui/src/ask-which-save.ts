import { createScreen, type Screen, type ScreenOptions } from './screen';
import { withTime } from './summary';

/** What is used of the conflict that `syncSave` reports. */
export interface TwoSaves<Data extends object = object> {
  local: Data;
  cloud: Data;
  localSavedAt: number;
  cloudSavedAt: number;
}

/** The options of `askWhichSave`. */
export type WhichSaveOptions<Data extends object = object> = ScreenOptions<Data>;

type Side = 'local' | 'cloud';

async function ask<Data extends object>(
  screen: Screen<Data>,
  saves: TwoSaves<Data>,
): Promise<Side | undefined> {
  const { dialogs, words, describe } = screen;
  const lines = {
    local: `${withTime(words.thisDevice, saves.localSavedAt)}\n${describe(saves.local, saves.cloud)}`,
    cloud: `${withTime(words.cloud, saves.cloudSavedAt)}\n${describe(saves.cloud, saves.local)}`,
  };
  const labels = { local: words.keepThisDevice, cloud: words.keepCloud };
  const question = {
    title: words.conflictTitle,
    text: `${words.conflictText}\n\n${lines.local}\n\n${lines.cloud}`,
    choices: [labels.local, labels.cloud],
    cancel: words.later,
  };
  for (;;) {
    const choice = await dialogs.ask(question, words);
    if (choice !== 0 && choice !== 1) return undefined;
    const kept = choice === 0 ? 'local' : 'cloud';
    const lost = choice === 0 ? 'cloud' : 'local';
    // The question can appear in the middle of play, so one tap is never enough to give up a save.
    const text = `${lines[kept]}\n\n${words.keepText}\n${lines[lost]}`;
    if (await screen.confirm({ title: labels[kept], text }, labels[kept])) return kept;
  }
}

/** An `onConflict` for `syncSave`: shows both saves, and asks the player to pick one and to confirm. */
export function askWhichSave<Data extends object>(
  options: WhichSaveOptions<Data> = {},
): (conflict: TwoSaves<Data>) => Promise<Side | undefined> {
  let lastQuestion: Promise<unknown> = Promise.resolve();
  return (conflict) => {
    // A host shows one dialog at a time, and an answer counts only for the saves that it was given for.
    const answer = lastQuestion.then(() => ask(createScreen(options), conflict));
    lastQuestion = answer.catch(() => undefined);
    return answer;
  };
}
