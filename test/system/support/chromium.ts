import { type Browser, type BrowserContext, type BrowserContextOptions, chromium } from 'playwright-core';
import { findProgram } from './programs';

export const chromiumOptions = (extraArgs: string[] = []) => ({
  executablePath: findProgram('chromium'),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    // No name resolves but loopback's, whatever a page or the browser asks for.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    ...extraArgs,
  ],
});

/** Headless Chromium. Each `newContext()` is a device with empty storage. */
export function launchChromium(extraArgs?: string[]): Promise<Browser> {
  return chromium.launch(chromiumOptions(extraArgs));
}

/** Headless Chromium whose storage is on disk in `folder`, and is still there at the next launch. */
export function launchChromiumProfile(
  folder: string,
  options?: BrowserContextOptions,
): Promise<BrowserContext> {
  return chromium.launchPersistentContext(folder, { ...chromiumOptions(), ...options });
}
