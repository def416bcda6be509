import type { IncomingHttpHeaders } from 'node:http';
import { Refusal } from '../refusal';
import { databaseKind, MEMORY_DATABASE, type Settings } from '../settings';

/** Two headers of one name arrive joined by a comma, and so fail this too. */
const OPENID = /^[\w.=+/-]{1,128}$/;

/** A gateway means a vendor's container, which has no lasting disk. `:memory:` promises none, and is for tests. */
export function checkGateway({ gateway, database }: Settings): void {
  if (!gateway || databaseKind(database) !== 'sqlite' || database === MEMORY_DATABASE) return;
  throw new Error(
    'SAVEKIT_GATEWAY (gateway) cannot be used with a SQLite file: the container would lose it, and every save. Set DATABASE_URL to a MySQL or PostgreSQL address.',
  );
}

/**
 * The player whom the vendor's gateway vouches for, if the request came through it.
 * Anyone could send these headers, so this is for a service that only the gateway can reach.
 */
export function gatewayPlayer(
  gateway: Settings['gateway'],
  headers: IncomingHttpHeaders,
): string | undefined {
  const openid = gateway && openidOf(gateway, headers);
  if (!openid) return undefined;
  if (!OPENID.test(String(openid)))
    throw new Refusal('unauthorized', "The gateway's header does not hold one openid");
  return `${gateway}:${openid}`;
}

function openidOf(gateway: 'wechat' | 'douyin', headers: IncomingHttpHeaders): string | string[] | undefined {
  if (gateway === 'douyin') return headers['x-tt-openid'];
  // In a shared environment, the second header names the player as their own game knows them.
  return headers['x-wx-source'] && (headers['x-wx-from-openid'] || headers['x-wx-openid']);
}
