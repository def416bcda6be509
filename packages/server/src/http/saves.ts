import type { IncomingMessage } from 'node:http';
import type { Bearer } from '../auth/tokens';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';
import { formatShortId } from '../store/short-id';
import type { PlayerStore } from '../store/store';
import { isRevoked, type Sync, type SyncOutcome } from '../store/syncs';
import type { Download } from '../store/versions';
import type { Ticket } from './admission';
import { readBody } from './body';
import { parseJson } from './json';
import { parseRequest, playerBody, readQuery, syncBody, writeQuery } from './requests';

const MAX_SMALL_BODY_BYTES = 4096;
/** A sync's body is JSON, so it may be a quarter longer than its text, and has other fields too. */
const JSON_GROWTH = 1.25;
const SYNC_FIELDS_BYTES = 64 * 1024;
/** A version can be thinned away between the read of its head and the read of its text. */
const DOWNLOAD_TRIES = 3;

/** A request whose player is known, and which has been let in. */
export interface Call extends Bearer {
  request: IncomingMessage;
  ticket: Ticket;
}

export type Route = (call: Call) => Promise<object>;

/** A request names its player too, so that a token renewed for someone else cannot misplace a save. */
function checkPlayer({ player }: Call, named: string | undefined): void {
  if (player !== (named ?? player)) throw new Refusal('other_account', `The token belongs to ${player}`);
}

function queryOf({ url = '' }: IncomingMessage): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(url.replace(/^[^?]*/, '')));
}

function revoked({ issuedAt }: Bearer): Refusal {
  const advice = issuedAt === 0 ? ' A new token needs an "iat" claim.' : '';
  return new Refusal('unauthorized', `The player's tokens have been revoked.${advice}`);
}

/** What a logged-in player can ask for. Each route resolves to its reply's body. */
export function playerRoutes(
  store: PlayerStore,
  settings: Settings,
): Record<'sync' | 'read' | 'write' | 'player', Route> {
  const { maxBodyBytes, maxSlots, maxPlayerBytes } = settings;
  const maxSyncBytes = Math.ceil(maxBodyBytes * JSON_GROWTH) + SYNC_FIELDS_BYTES;

  async function run(sync: Sync): Promise<SyncOutcome> {
    const outcome = await store.sync(sync);
    switch (outcome.state) {
      case 'revoked':
        throw revoked(sync);
      case 'bad_patch':
        throw new Refusal('bad_request', '"patch.keep" is more than the stored text holds');
      case 'too_large':
        throw new Refusal('too_large', `The save is over the limit of ${maxBodyBytes} bytes`);
      case 'player_full':
        throw new Refusal('too_large', `A player's saves may take ${maxPlayerBytes} bytes together`);
      case 'too_many_slots':
        throw new Refusal('too_many_slots', `A player may have ${maxSlots} saves`);
      default:
        return outcome;
    }
  }

  async function download(ticket: Ticket, sync: Sync, { head }: SyncOutcome): Promise<Download | null> {
    const { player, name, slot, issuedAt, known } = sync;
    let latest = head;
    if (latest) await ticket.reserve(latest.bytes);
    for (let tries = 0; tries < DOWNLOAD_TRIES; tries++) {
      if (!latest) return null;
      const copy = await store.download(latest, known);
      if (copy) return copy;
      latest = (await run({ player, name, slot, issuedAt, known })).head;
    }
    throw new Refusal('busy', 'The save kept changing while it was read');
  }

  return {
    async sync(call) {
      const json = parseJson(await readBody(call.request, maxSyncBytes, call.ticket));
      const {
        player,
        name,
        slot,
        known = null,
        tag,
        text,
        patch,
        device,
        report,
        results,
      } = parseRequest(syncBody, json);
      checkPlayer(call, player);
      const upload =
        tag === undefined ? undefined : patch ? { tag, patch } : { tag, body: Buffer.from(text ?? '') };
      const sync = { player, name, slot, issuedAt: call.issuedAt, known, upload, device, report, results };
      const outcome = await run(sync);
      const { state, head, playerId } = outcome;
      return {
        state,
        copy: state === 'changed' ? await download(call.ticket, sync, outcome) : undefined,
        grants: head?.open_grants ? await store.openGrants(head) : undefined,
        shortId: report && playerId ? formatShortId(playerId) : undefined,
      };
    },

    async read(call) {
      const query = queryOf(call.request);
      checkPlayer(call, query.player);
      const sync = { ...parseRequest(readQuery, query), issuedAt: call.issuedAt, known: null };
      return { copy: await download(call.ticket, sync, await run(sync)) };
    },

    async write(call) {
      const query = queryOf(call.request);
      checkPlayer(call, query.player);
      const { tag, expected = null, ...save } = parseRequest(writeQuery, query);
      const body = await readBody(call.request, maxBodyBytes, call.ticket);
      const { state } = await run({
        ...save,
        issuedAt: call.issuedAt,
        known: expected,
        upload: { tag, body },
      });
      if (state !== 'stored') throw new Refusal('tag_mismatch', "The save's tag is not the expected one");
      return { stored: true };
    },

    async player(call) {
      const json = parseJson(await readBody(call.request, MAX_SMALL_BODY_BYTES, call.ticket));
      const { player } = parseRequest(playerBody, json);
      checkPlayer(call, player);
      const { shortId, revokedAt } = await store.register(player);
      if (isRevoked(revokedAt, call.issuedAt)) throw revoked(call);
      return { player, shortId };
    },
  };
}
