import type { KV } from '@savekit/core';
import { backendError } from './backend';
import type { Session } from './login';
import { rejectAsBackendError } from './transport';

const KEY_PREFIX = 'savekit.login:';

export interface Sessions {
  /** The session that this launch is using already. With it a request leaves at once, inside a hide callback. */
  current(account: string): Session | undefined;
  /** The account's session, or a new one if it has none or the server has refused this token. */
  open(account: string, refusedToken?: string): Promise<Session>;
}

function parseSession(text: string | null | undefined): Session | undefined {
  try {
    const { player, token } = JSON.parse(text ?? '');
    return typeof player === 'string' && typeof token === 'string' ? { player, token } : undefined;
  } catch {
    return undefined;
  }
}

/** Keeps a session for each account, and ties the account to the first player who logs in under it. */
export function keepSessions(
  url: string,
  kv: KV | undefined,
  logIn: (account: string) => Promise<Session>,
): Sessions {
  const sessions = new Map<string, Session>();
  // Logins are rate-limited, so calls that need one at the same time share it.
  const logins = new Map<string, Promise<Session>>();
  const keyOf = (account: string): string => KEY_PREFIX + JSON.stringify([url, account]);

  // A read that throws fails the call: without the kept session, another player would go unnoticed.
  const known = (account: string): Session | undefined =>
    sessions.get(account) ?? parseSession(kv?.get(keyOf(account)));

  async function renew(account: string): Promise<Session> {
    const fresh = await logIn(account);
    const player = known(account)?.player ?? fresh.player;
    if (fresh.player !== player) {
      throw backendError(
        'other_account',
        `"${account}" belongs to ${player}, and ${fresh.player} is logged in`,
      );
    }
    sessions.set(account, fresh);
    // If storage is full, the next launch just logs in again.
    kv?.set(keyOf(account), JSON.stringify(fresh));
    return fresh;
  }

  async function open(account: string, refusedToken?: string): Promise<Session> {
    const session = known(account);
    if (session) sessions.set(account, session);
    if (session && session.token !== refusedToken) return session;
    const login = logins.get(account) ?? renew(account);
    logins.set(account, login);
    try {
      return await login;
    } finally {
      logins.delete(account);
    }
  }

  return {
    current: (account) => sessions.get(account),
    open: (account, refusedToken) => open(account, refusedToken).catch(rejectAsBackendError),
  };
}
