export type { LoginHook } from './auth/login-settings';
export type { RefusalReason } from './refusal';
export { type RunningServer, startServer } from './server';
export { type ServerOptions, settingsFromEnv } from './settings';
