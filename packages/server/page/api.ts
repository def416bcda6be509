// The session is in localStorage, which belongs to this port alone. A cookie would go to every port of the host.
const SESSION_KEY = 'savekit.console.session';
export const SESSION_CHANGED = 'savekit-session';

export interface Session {
  operator: string;
  token: string;
}

export class ApiError extends Error {
  constructor(
    readonly reason: string,
    message: string,
    readonly path?: string,
  ) {
    super(message);
  }
}

export const currentSession = (): Session | null => JSON.parse(localStorage.getItem(SESSION_KEY) ?? 'null');

export function setSession(session: Session | null): void {
  localStorage.setItem(SESSION_KEY, JSON.stringify(session));
  dispatchEvent(new Event(SESSION_CHANGED));
}

async function call<Reply>(path: string, init?: RequestInit): Promise<Reply> {
  const session = currentSession();
  const headers = {
    'content-type': 'application/json',
    ...(session && { authorization: `Bearer ${session.token}` }),
  };
  const response = await fetch(`api/${path}`, { ...init, headers }).catch((error: Error) => {
    throw new ApiError('offline', error.message);
  });
  const body = await response.json().catch(() => undefined);
  if (response.ok && body) return body;
  if (response.status === 401 && session) setSession(null);
  throw new ApiError(body?.reason ?? 'unavailable', body?.message ?? `HTTP ${response.status}`, body?.path);
}

export function queryText(fields: object): string {
  return new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined)).toString();
}

export const get = <Reply>(path: string, query: object = {}): Promise<Reply> =>
  call(`${path}?${queryText(query)}`);

export const post = <Reply>(path: string, body: object): Promise<Reply> =>
  call(path, { method: 'POST', body: JSON.stringify(body) });

export const signIn = async (key: string): Promise<void> =>
  setSession(await post<Session>('session', { key }));
