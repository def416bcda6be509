import {
  type FailedOpen,
  importCode,
  type Opened,
  type OpenResult,
  previewCode,
  previewPoint,
  sameValue,
  supportCode,
} from '@savekit/core';
import type { Screen } from './screen';
import type { Words } from './words';

interface Refusal {
  ok: false;
  reason: string;
}

interface Replacing {
  discard?: boolean;
}

/** The cloud's save, fetched and not yet taken. */
export interface CloudOffer<Data extends object> {
  ok: true;
  data: Data;
  savedAt: number;
  /** `isPending` says that the save is open, but that the download has to wait for the next sync. */
  open(options: Replacing): Promise<OpenResult<Data> & { isPending?: boolean }>;
}

/** What `cloudRescue` of `@savekit/cloud` returns. The reason is `no_save` when the cloud has none. */
export type CloudRescue<Data extends object> = (
  failed: FailedOpen<Data>,
) => Promise<CloudOffer<Data> | Refusal>;

export interface Rescue<Data extends object> {
  failed: FailedOpen<Data>;
  screen: Screen<Data>;
  cloud?: CloudRescue<Data>;
  update?(): unknown;
}

export interface WayOut<Data extends object> {
  label: string;
  /** Undefined when the save is still not open. */
  take(): Promise<Opened<Data> | undefined>;
}

type WordsByReason = Record<string, keyof Words | undefined>;

const CODE_REFUSALS: WordsByReason = {
  not_a_code: 'notACode',
  cut: 'codeCut',
  damaged: 'codeCut',
  other_game: 'codeOfOtherGame',
  support_code: 'codeIsForSupport',
  future_version: 'futureVersion',
};

const CLOUD_REFUSALS: WordsByReason = {
  no_save: 'noCloudSave',
  future_version: 'futureVersion',
  damaged: 'cloudUnreadable',
  invalid: 'cloudUnreadable',
  migration_failed: 'cloudUnreadable',
  unversioned: 'cloudUnreadable',
  other_game: 'cloudUnreadable',
  other_account: 'cloudUnreadable',
};

/** The save is probably whole in these cases, so nothing that would take its place is offered. */
const REASONS_TO_WAIT = ['unavailable', 'future_version', 'wrong_key'];

/** Runs a replacement. If there is no room to keep the old save, asks before giving that save up. */
async function replace<Data extends object, Result extends OpenResult<Data> | Refusal>(
  { screen }: Rescue<Data>,
  attempt: (options: Replacing) => Result | Promise<Result>,
): Promise<(Result & Opened<Data>) | undefined> {
  const { words } = screen;
  let result: OpenResult<Data> | Refusal = await attempt({});
  if (!result.ok && result.reason === 'full') {
    if (!(await screen.confirm({ title: words.fullTitle, text: words.fullText }, words.erase)))
      return undefined;
    result = await attempt({ discard: true });
  }
  if (result.ok) return result as Result & Opened<Data>;
  // After `other_writer` another tab has rescued the save, and the next try opens it.
  if (result.reason !== 'other_writer') {
    await screen.tell({ title: words.rescueTitle, text: `${words.notStored} (${result.reason})` });
  }
  return undefined;
}

const confirmSave = <Data extends object>(screen: Screen<Data>, summary: string): Promise<boolean> =>
  screen.confirm({ title: screen.words.useSaveTitle, text: summary }, screen.words.useSave);

async function updateGame<Data extends object>({ screen, update }: Rescue<Data>): Promise<undefined> {
  const { dialogs, words } = screen;
  try {
    await (update ? update() : dialogs.update?.());
  } catch {
    // The notice below is the answer to a failed update too.
  }
  await screen.tell({ title: words.update, text: words.updateByHand });
  return undefined;
}

async function useCloud<Data extends object>(rescue: Rescue<Data>, cloud: CloudRescue<Data>) {
  const { screen, failed } = rescue;
  const { words } = screen;
  const offer = await cloud(failed);
  if (!offer.ok) {
    await screen.tell({
      title: words.cloudSave,
      text: words[CLOUD_REFUSALS[offer.reason] ?? 'cloudUnreachable'],
    });
    return undefined;
  }
  if (!(await confirmSave(screen, screen.summarise(offer.data, offer.savedAt)))) return undefined;
  const opened = await replace(rescue, offer.open);
  // The save is open by now, so a notice that cannot be shown must not open it a second time.
  if (opened?.isPending)
    await screen.tell({ title: words.cloudSave, text: words.cloudComesLater }).catch(() => {});
  return opened;
}

interface PointOnOffer {
  id: string;
  summary: string;
}

/** The restore points that would open, newest first, and each state only once. */
function pointsOnOffer<Data extends object>({ failed, screen }: Rescue<Data>): PointOnOffer[] {
  const points: PointOnOffer[] = [];
  const states: Data[] = [];
  for (const { id, savedAt } of failed.restorePoints()) {
    const preview = previewPoint(failed, id);
    if (!preview.ok || states.some((state) => sameValue(state, preview.data, failed.addon.definition.types)))
      continue;
    states.push(preview.data);
    points.push({ id, summary: screen.summarise(preview.data, savedAt) });
  }
  return points;
}

async function restorePoint<Data extends object>(rescue: Rescue<Data>, points: PointOnOffer[]) {
  const { screen, failed } = rescue;
  const { dialogs, words } = screen;
  const choices = points.map(({ summary }) => summary);
  const question = { title: words.restorePoint, text: words.pickPoint, choices, cancel: words.back };
  const choice = points.length === 1 ? 0 : await dialogs.ask(question, words);
  const point = points[choice ?? -1];
  if (!point || !(await confirmSave(screen, point.summary))) return undefined;
  return replace(rescue, (options) => failed.restore(point.id, options));
}

async function enterCode<Data extends object>(rescue: Rescue<Data>) {
  const { screen, failed } = rescue;
  const { dialogs, words } = screen;
  const code = await dialogs.readCode({ title: words.enterCode, text: words.enterCodeText }, words);
  if (code === undefined) return undefined;
  const preview = previewCode(failed, code);
  if (!preview.ok) {
    await screen.tell({
      title: words.enterCode,
      text: words[CODE_REFUSALS[preview.reason] ?? 'codeUnreadable'],
    });
    return undefined;
  }
  if (!(await confirmSave(screen, screen.summarise(preview.data, preview.madeAt)))) return undefined;
  return replace(rescue, (options) => importCode(failed, code, options));
}

async function giveSupportCode<Data extends object>({ screen, failed }: Rescue<Data>): Promise<undefined> {
  const { dialogs, words } = screen;
  await dialogs.giveCode(
    { title: words.supportCode, text: words.supportCodeText, code: supportCode(failed) },
    words,
  );
  return undefined;
}

async function startOver<Data extends object>(rescue: Rescue<Data>) {
  const { screen, failed, cloud } = rescue;
  const { words } = screen;
  const text = cloud ? `${words.startOverText}\n${words.startOverCloudText}` : words.startOverText;
  if (!(await screen.confirm({ title: words.startOver, text }, words.startOver))) return undefined;
  const opened = await replace(rescue, (options) => failed.startOver(options));
  // Sync takes an untouched new game for a reinstall, and would bring back the save that the player just declined.
  if (cloud) opened?.save.reset();
  return opened;
}

/** What the player can do besides trying again, from the way that loses least to the one that loses most. */
export function waysOut<Data extends object>(rescue: Rescue<Data>): WayOut<Data>[] {
  const { failed, cloud } = rescue;
  const { words } = rescue.screen;
  const mayReplace = !REASONS_TO_WAIT.includes(failed.reason);
  const updateMayHelp = failed.reason !== 'damaged' && failed.reason !== 'unavailable';
  const points = mayReplace ? pointsOnOffer(rescue) : [];
  const ways: (WayOut<Data> | false | undefined)[] = [
    updateMayHelp && { label: words.update, take: () => updateGame(rescue) },
    mayReplace && cloud && { label: words.cloudSave, take: () => useCloud(rescue, cloud) },
    points.length > 0 && { label: words.restorePoint, take: () => restorePoint(rescue, points) },
    mayReplace && { label: words.enterCode, take: () => enterCode(rescue) },
    { label: words.supportCode, take: () => giveSupportCode(rescue) },
    mayReplace && { label: words.startOver, take: () => startOver(rescue) },
  ];
  return ways.filter((way): way is WayOut<Data> => !!way);
}
