// The commands that change what a player has. Each only describes its change until it is given --yes.
import type { SaveKey, Store, StoredVersion } from '../store/store';
import type { Desk } from './desk';
import { checkGrantPaths, describeRepeat, findGrant, NotANumber, readSnapshot, sendGrant } from './grants';
import { requirePlayer, requireSave, type SaveChoice, saveOptions } from './lookup';
import { takenBack } from './taken-back';

const CLOCK_SLACK_MS = 60_000;

interface Confirmed {
  player: string;
  yes?: boolean;
}

const describeSave = (save: SaveKey): string => `${JSON.stringify(save.player)} ${saveOptions([save])[0]}`;

function requireYes({ yes }: Confirmed, plan: string): void {
  if (yes) return;
  console.log(plan);
  throw new Error('Nothing was changed. Add --yes to do this.');
}

interface RollbackOptions extends Confirmed, SaveChoice {
  to?: number;
  version?: number;
}

export async function rollBack({ store, actor }: Desk, options: RollbackOptions): Promise<void> {
  if ((options.to === undefined) === (options.version === undefined)) {
    throw new Error('Give either --to <ISO time> or --version <number>.');
  }
  // A time in Beijing with a Z after it would choose the latest version, which is the damaged one.
  if (options.to !== undefined && options.to > Date.now() + CLOCK_SLACK_MS) {
    throw new Error(
      `${new Date(options.to).toISOString()} is in the future: it is ${new Date().toISOString()} now. Check the date and the zone.`,
    );
  }
  const save = await requireSave(store, options.player, options);
  const target = await rollbackTarget(store, save, options);
  const named = `version ${target.version}, saved at ${target.savedAt}`;
  await warnOfTakenBack(store, save, target.version);
  requireYes(options, `This would roll ${describeSave(save)} back to ${named}.`);
  const { version, replaced } = await store.rollback(save, target.version, actor);
  console.log(`Rolled ${describeSave(save)} back to ${named}. It is now version ${version}.`);
  console.log("The player's devices take it at their next sync, and keep newer play as a restore point.");
  console.log(`To undo this, roll back with --version ${replaced}.`);
}

async function rollbackTarget(
  store: Store,
  save: SaveKey,
  { to, version }: RollbackOptions,
): Promise<StoredVersion> {
  const target =
    to === undefined ? (await store.versions({ ...save, version }))[0] : await store.versionAt(save, to);
  if (target) return target;
  const oldest = (await store.versions(save)).at(-1);
  const missing =
    to === undefined
      ? `Version ${version} is not kept`
      : `No kept version is as old as ${new Date(to).toISOString()}`;
  throw new Error(
    `${missing}. The oldest is version ${oldest?.version}, saved at ${oldest?.savedAt}. Try the history command.`,
  );
}

async function warnOfTakenBack(store: Store, save: SaveKey, version: number): Promise<void> {
  const latest = await readSnapshot(store, save);
  const earlier = await readSnapshot(store, { ...save, version });
  if (!latest || !earlier) return;
  const { grants, rewards } = takenBack(latest, earlier);
  if (grants.length > 0) console.log(`The player loses these grants: ${JSON.stringify(grants)}`);
  if (rewards.length > 0)
    console.log(`The player loses these orders and one-time rewards: ${JSON.stringify(rewards)}`);
}

interface GrantOptions extends Confirmed, SaveChoice {
  id: string;
  add?: Record<string, number>;
  payload?: { value: unknown };
  force?: boolean;
}

export async function giveGrant({ store, actor }: Desk, options: GrantOptions): Promise<void> {
  const { id, add, payload } = options;
  if (!add && !payload) throw new Error('Give --add <path=amount>, --payload <JSON>, or both.');
  const save = await requireSave(store, options.player, options);
  const wanted = { id, ...(add && { add }), ...(payload && { payload: payload.value }) };
  if (!options.force) await checkGrantPaths(store, save, wanted).catch(suggestForce);
  const plan = (await findGrant(store, save.player, id))
    ? `This would grant nothing: the player has a grant with the id ${id} already.`
    : `This would grant ${JSON.stringify(wanted)} to ${describeSave(save)}.`;
  requireYes(options, plan);
  const { created, grant } = await sendGrant(store, save, wanted, actor);
  if (created)
    return console.log(
      `Grant ${id} is stored. It reaches the player at the next sync; the history command shows when it has.`,
    );
  console.log(describeRepeat(grant, grant.state));
}

function suggestForce(error: unknown): never {
  if (!(error instanceof NotANumber)) throw error;
  throw new Error(
    `${error.message} Nothing was granted. If a newer release of the game adds this field, add --force.`,
  );
}

export async function cancelGrant(
  { store, actor }: Desk,
  options: Confirmed & { id: string },
): Promise<void> {
  const { player } = await requirePlayer(store, options.player);
  if (!(await findGrant(store, player, options.id)))
    throw new Error(
      `${JSON.stringify(player)} has no grant with the id ${options.id}. Try the history command.`,
    );
  requireYes(options, `This would cancel grant ${options.id} of ${JSON.stringify(player)}.`);
  await store.cancelGrant(player, options.id, actor);
  console.log(`Grant ${options.id} is cancelled. A device that has already received it keeps it.`);
}

export async function revokeTokens({ store, actor }: Desk, options: Confirmed): Promise<void> {
  const { player } = await requirePlayer(store, options.player);
  requireYes(options, `This would revoke every token of ${JSON.stringify(player)}.`);
  await store.revokeTokens(player, actor);
  console.log(`Every token of ${JSON.stringify(player)} is revoked. Each device has to log in again.`);
}
