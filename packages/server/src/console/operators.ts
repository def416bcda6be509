import { createHash, timingSafeEqual } from 'node:crypto';
import { decodeJwt, jwtVerify, SignJWT } from 'jose';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Refusal } from '../refusal';
import type { ConsoleSettings } from './settings';

const SESSION_LIFE = '12h';
const AUDIENCE = 'savekit-console';
const WRONG_KEYS_PER_MINUTE = 10;

export interface Operators {
  /** The operator whose key this is, and a token for that operator's browser. */
  signIn(key: string, address: string): Promise<{ operator: string; token: string }>;
  /** The operator that a session's token belongs to. */
  operatorOf(token: string): Promise<string>;
  /** Accepts the metrics key, or an operator's. */
  admitScraper(key: string, address: string): Promise<void>;
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
const isSameKey = (given: string, known: string): boolean => timingSafeEqual(digest(given), digest(known));

/** A session is signed with its operator's key, so it works on every instance, and ends when that key is changed. */
export function createOperators({ operators, metricsKey }: ConsoleSettings): Operators {
  const guesses = new RateLimiterMemory({ points: WRONG_KEYS_PER_MINUTE, duration: 60 });

  async function holderOf<Holder extends { key: string }>(
    holders: Holder[],
    key: string,
    address: string,
  ): Promise<Holder> {
    // Counted before the comparison and given back after it, so that guesses sent together are all counted.
    const { consumedPoints, msBeforeNext } = await guesses.penalty(address);
    if (consumedPoints > WRONG_KEYS_PER_MINUTE) {
      throw new Refusal('rate_limited', 'Too many wrong keys. Wait a minute.', msBeforeNext);
    }
    const holder = holders.find((known) => isSameKey(key, known.key));
    if (!holder) throw new Refusal('unauthorized', 'The key is wrong');
    await guesses.reward(address);
    return holder;
  }

  return {
    async signIn(given, address) {
      const { name, key } = await holderOf(operators, given, address);
      const session = new SignJWT({ sub: name, aud: AUDIENCE }).setProtectedHeader({ alg: 'HS256' });
      return { operator: name, token: await session.setExpirationTime(SESSION_LIFE).sign(digest(key)) };
    },

    async operatorOf(token) {
      try {
        const { sub } = decodeJwt(token);
        const operator = operators.find(({ name }) => name === sub);
        if (operator) {
          await jwtVerify(token, digest(operator.key), { algorithms: ['HS256'], audience: AUDIENCE });
          return operator.name;
        }
      } catch {
        // Every fault of a token has the same remedy.
      }
      throw new Refusal('unauthorized', 'Sign in to the console');
    },

    async admitScraper(key, address) {
      // Counted apart, so that a scraper with an old key cannot keep operators from signing in.
      await holderOf(metricsKey ? [...operators, { key: metricsKey }] : operators, key, `metrics ${address}`);
    },
  };
}
