import { expect, it } from 'vitest';
import { checkSettings, settingsFromEnv } from './settings';

it('defaults to loopback and SQLite, with no secret and no login', () => {
  expect(settingsFromEnv({ SAVEKIT_SECRET: '', PORT: ' ' })).toEqual({
    database: 'savekit.sqlite',
    host: '127.0.0.1',
    port: 8787,
    tokenSeconds: 604_800,
    guestLogin: false,
    maxBodyBytes: 4_194_304,
    maxSlots: 20,
    maxPlayerBytes: 32 * 2 ** 20,
    historyBytes: 8 * 2 ** 20,
    requestSeconds: 60,
    requestsPerMinute: 120,
    loginsPerMinute: 300,
  });
});

it('reads variables as people type them', () => {
  const settings = settingsFromEnv({
    PORT: '9000\r',
    SAVEKIT_GUEST_LOGIN: 'True',
    SAVEKIT_ALLOWED_ORIGINS: 'https://a.example.com/, capacitor://localhost,',
    SAVEKIT_DOUYIN_APP_ID: ' id ',
    SAVEKIT_DOUYIN_APP_SECRET: 'secret',
  });
  expect(settings).toMatchObject({
    port: 9000,
    guestLogin: true,
    allowedOrigins: ['https://a.example.com', 'capacitor://localhost'],
    douyin: {
      appId: 'id',
      appSecret: 'secret',
      url: 'https://minigame.zijieapi.com/mgplatform/api/apps/jscode2session',
    },
  });
  expect(settingsFromEnv({ SAVEKIT_GUEST_LOGIN: 'false' }).guestLogin).toBe(false);
});

it.each([
  [{ SAVEKIT_SECRET: 'hunter2' }, 'SAVEKIT_SECRET (secret) must be at least 32 characters long'],
  [{ PORT: 'http' }, 'PORT (port) must be a whole number from 0 to 65535'],
  [{ SAVEKIT_MAX_SLOTS: '0' }, 'SAVEKIT_MAX_SLOTS (maxSlots) must be a whole number from 1 to 1000'],
  [{ SAVEKIT_GUEST_LOGIN: 'maybe' }, 'SAVEKIT_GUEST_LOGIN (guestLogin) must be true or false'],
  [{ SAVEKIT_WECHAT_APP_SECRET: 'hunter2' }, 'SAVEKIT_WECHAT_APP_ID (wechat.appId) is missing'],
  [
    { DATABASE_URL: 'mongodb://me:hunter2@localhost/saves' },
    'DATABASE_URL (database) must be a postgres:// or mysql:// address, the path of a SQLite file, or :memory:',
  ],
  [
    { DATABASE_URL: '"postgres://me:hunter2@localhost/saves"' },
    'DATABASE_URL (database) must be a postgres:// or mysql:// address, the path of a SQLite file, or :memory:',
  ],
  [
    { DATABASE_URL: 'host=localhost dbname=saves password=hunter2' },
    'DATABASE_URL (database) must be a postgres:// or mysql:// address, the path of a SQLite file, or :memory:',
  ],
  [
    { SAVEKIT_ALLOWED_ORIGINS: 'game.example.com' },
    'SAVEKIT_ALLOWED_ORIGINS (allowedOrigins) must list origins such as https://game.example.com, or be *',
  ],
])('refuses %j by name, and quotes no value', (env, message) => {
  expect(() => settingsFromEnv(env)).toThrow(new Error(message));
});

it('refuses a mistyped option', () => {
  expect(() => checkSettings({ guestlogin: true })).toThrow('guestlogin is not a setting');
});
