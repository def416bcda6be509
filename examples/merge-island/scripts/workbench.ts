import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { guestLogin, httpBackend } from '@savekit/cloud';
import { startServer } from '@savekit/server';
import { context, type Plugin } from 'esbuild';
import { GUEST_KEY } from '../src/workbench/guest';
import { bundleOptions, webEntries } from './bundles';
import { LOOPBACK, SAVES_PATH, serveOneOrigin } from './one-origin';

const ENTRIES = {
  index: 'pages/workbench.html',
  style: 'pages/workbench.css',
  workbench: 'src/workbench/main.ts',
  ...webEntries('play'),
};

export interface Workbench {
  url: string;
  /** Signs in to the support console, and opens the page's player. */
  consoleLink: string;
  close(): Promise<void>;
}

/** The link goes into the page and not into a script, which another site could load. */
function linkToConsole(link: string): Plugin {
  return {
    name: 'console-link',
    setup(build) {
      build.onLoad({ filter: /workbench\.html$/ }, async ({ path }) => ({
        contents: (await readFile(path, 'utf8')).replace('CONSOLE_LINK', link.replaceAll('&', '&amp;')),
        loader: 'copy',
      }));
    },
  };
}

/** The page, rebuilt from source on each load, and a save server. With no port: the first free one from 8000. */
export async function serveWorkbench(port?: number): Promise<Workbench> {
  const key = randomBytes(16).toString('hex');
  // Every open page is two devices that sync each few seconds, all as one player.
  const saves = await startServer({
    database: ':memory:',
    port: 0,
    guestLogin: true,
    requestsPerMinute: 3000,
    console: { operators: [{ name: 'you', key }], port: 0 },
  });
  const player = await httpBackend({ url: saves.url, login: guestLogin(GUEST_KEY) }).player('guest');
  const consoleLink = `${saves.consoleUrl}/#key=${key}&player=${player}`;
  const pages = await context({
    ...bundleOptions(ENTRIES, SAVES_PATH),
    outdir: 'dist/workbench',
    write: false,
    plugins: [linkToConsole(consoleLink)],
  });
  async function close(): Promise<void> {
    await pages.dispose();
    await saves.close();
  }
  try {
    await pages.rebuild();
    const served = await pages.serve({ host: LOOPBACK, port: 0 });
    const front = await serveOneOrigin({ pages: served.port, saves: Number(new URL(saves.url).port) }, port);
    return { url: front.url, consoleLink, close: () => front.close().then(close) };
  } catch (error) {
    await close();
    throw error;
  }
}
