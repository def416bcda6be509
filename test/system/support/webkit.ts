import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import type { RunningBrowser, Tab } from './browsers';
import { startProgram, startScreen } from './processes';
import { findProgram } from './programs';
import { serve } from './serve';

/** Debian keeps WebKitGTK's browser off PATH, in a folder for each architecture and version. */
function miniBrowser(): string {
  const found = readdirSync('/usr/lib')
    .flatMap((architecture) =>
      ['4.1', '4.0'].map((version) => join('/usr/lib', architecture, `webkit2gtk-${version}/MiniBrowser`)),
    )
    .find(existsSync);
  if (!found)
    throw new Error('MiniBrowser was not found. Install it with `sudo apt-get install webkit2gtk-driver`.');
  return found;
}

/** Software drawing, and no desktop services. */
const WITHOUT_DESKTOP = {
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  NO_AT_BRIDGE: '1',
  GSETTINGS_BACKEND: 'memory',
  DBUS_SESSION_BUS_ADDRESS: 'disabled:',
};

async function freeAddress(): Promise<URL> {
  const placeholder = await serve({});
  await placeholder.close();
  return new URL(placeholder.url);
}

/** WebKitGTK under its WebDriver, which keeps storage only for the session. */
export async function launchWebKit(): Promise<RunningBrowser> {
  const screen = await startScreen();
  const address = await freeAddress();
  const driver = startProgram(
    findProgram('WebKitWebDriver'),
    [`--port=${address.port}`, '--host=127.0.0.1'],
    {
      env: { ...screen.env, ...WITHOUT_DESKTOP },
    },
  );
  const stop = () => driver.stop().finally(screen.stop);

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(new URL(path, address), { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  async function startSession(): Promise<string> {
    await vi.waitFor(() => send('GET', '/status'), { timeout: 30_000 });
    const alwaysMatch = {
      'webkitgtk:browserOptions': { binary: miniBrowser(), args: ['--automation'] },
      timeouts: { script: 200_000 },
    };
    return `/session/${(await send('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
  }

  const session = await startSession().catch((error) => stop().then(() => Promise.reject(error)));
  // The first tab stays open, since closing the last one ends the session.
  const firstTab: string = await send('GET', `${session}/window`);
  const switchTo = (handle: string) => send('POST', `${session}/window`, { handle });

  async function openTab(url: string): Promise<Tab> {
    await switchTo(firstTab);
    const { handle } = await send('POST', `${session}/window/new`, { type: 'tab' });
    const inTab = (method: string, path: string, body?: object) =>
      switchTo(handle).then(() => send(method, session + path, body));
    await inTab('POST', '/url', { url });
    return {
      evaluate: (run) => inTab('POST', '/execute/sync', { script: `return (${run})()`, args: [] }),
      reload: () => inTab('POST', '/refresh', {}),
      bringToFront: () => switchTo(handle),
      close: () => inTab('DELETE', '/window'),
    };
  }

  return { openTab, close: () => send('DELETE', session).finally(stop) };
}

/** Opens one page in an ordinary WebKitGTK, whose storage is on disk in `profile`. Gives the way to close it. */
export async function showInWebKit(profile: string, url: string): Promise<() => Promise<void>> {
  const screen = await startScreen();
  const folders = {
    HOME: profile,
    XDG_DATA_HOME: join(profile, 'data'),
    XDG_CACHE_HOME: join(profile, 'cache'),
  };
  const browser = startProgram(miniBrowser(), [url], {
    env: { ...screen.env, ...WITHOUT_DESKTOP, ...folders },
  });
  return () => browser.stop().finally(screen.stop);
}
