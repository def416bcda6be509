import { subtle } from 'node:crypto';
import { createRemoteJWKSet, decodeProtectedHeader, errors, type JWTPayload, jwtVerify, SignJWT } from 'jose';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../refusal';
import type { Settings } from '../settings';

const ISSUER = 'savekit-server';
const ALGORITHM = 'HS256';
const REMEMBERED_TOKEN_CHARS = 8 * 2 ** 20;

export interface Tokens {
  issue(player: string): Promise<{ token: string; expiresAt: number }>;
  /** Rejects with a refusal. Whether the token was revoked is for the store to say. */
  bearerOf(token: string): Promise<Bearer>;
}

export interface Bearer {
  /** The player whose saves the token reaches. */
  player: string;
  /** 0 for a token that does not say, so that any revocation covers it. */
  issuedAt: number;
}

interface Verified extends Bearer {
  expiresAt: number;
}

export function createTokens(secret: string, { tokenSeconds, webLogin }: Settings): Tokens {
  const key = subtle.importKey('raw', Buffer.from(secret), { name: 'HMAC', hash: 'SHA-256' }, false, [
    'sign',
    'verify',
  ]);
  const webKeys = webLogin && createRemoteJWKSet(new URL(webLogin.jwksUrl));
  // A signature check costs as much as a write, and a player sends the same token for days.
  const verified = new LRUCache<string, Verified>({
    maxSize: REMEMBERED_TOKEN_CHARS,
    sizeCalculation: (_bearer, token) => token.length,
  });

  async function verify(token: string): Promise<Verified> {
    const requiredClaims = ['sub', 'exp'];
    if (webLogin && webKeys && algorithmOf(token) !== ALGORITHM) {
      const { issuer, audience } = webLogin;
      return readClaims(
        (await jwtVerify(token, webKeys, { issuer, audience, requiredClaims })).payload,
        'web:',
      );
    }
    const { payload } = await jwtVerify(token, await key, { algorithms: [ALGORITHM], requiredClaims });
    // The prefix keeps a web user named `wechat:…` away from that WeChat player's saves.
    return readClaims(payload, payload.iss === ISSUER ? '' : 'web:');
  }

  return {
    async issue(player) {
      const exp = Math.ceil(Date.now() / 1000) + tokenSeconds;
      // To the millisecond, so that a login straight after a revocation works.
      const iat = Date.now() / 1000;
      const unsigned = new SignJWT({ iss: ISSUER, sub: player, iat, exp }).setProtectedHeader({
        alg: ALGORITHM,
      });
      return { token: await unsigned.sign(await key), expiresAt: exp * 1000 };
    },

    async bearerOf(token) {
      let bearer = verified.get(token);
      if (!bearer || bearer.expiresAt <= Date.now()) {
        bearer = await verify(token).catch(explain);
        verified.set(token, bearer);
      }
      return bearer;
    },
  };
}

function algorithmOf(token: string): string | undefined {
  try {
    return decodeProtectedHeader(token).alg;
  } catch {
    throw new Refusal('unauthorized', 'The token is not a JWT');
  }
}

function readClaims({ sub, exp, iat = 0 }: JWTPayload, prefix: string): Verified {
  // Many logins put a numeric user id in `sub`.
  if (!(typeof sub === 'string' && sub) && !Number.isSafeInteger(sub)) {
    throw new Refusal('unauthorized', 'The "sub" claim of the token names no player');
  }
  return { player: prefix + sub, issuedAt: Math.round(iat * 1000), expiresAt: Number(exp) * 1000 };
}

function explain(error: unknown): never {
  if (error instanceof Refusal) throw error;
  const isAboutToken =
    error instanceof errors.JOSEError && !/^ERR_(JOSE_GENERIC|JWKS_TIMEOUT|JWKS_INVALID)$/.test(error.code);
  throw isAboutToken
    ? new Refusal('unauthorized', `The token was refused: ${error.message}`)
    : new Refusal('vendor_failed', "The web login's public keys could not be fetched");
}
