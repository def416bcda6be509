import puppeteer, { type Browser as Puppeteer } from 'puppeteer-core';
import { chromiumOptions } from './chromium';
import { startScreen } from './processes';
import { findProgram } from './programs';
import { serve } from './serve';

/** What the tests need of a tab, whichever protocol drives it. */
export interface Tab {
  /** Runs the function in the page. Its result must be JSON. */
  evaluate<Result>(run: () => Result): Promise<Result>;
  reload(): Promise<void>;
  bringToFront(): Promise<void>;
  close(): Promise<void>;
}

export interface RunningBrowser {
  openTab(url: string): Promise<Tab>;
  close(): Promise<void>;
}

function driven(browser: Puppeteer, cleanUp: () => Promise<void>): RunningBrowser {
  return {
    async openTab(url) {
      const page = await browser.newPage();
      await page.goto(url);
      return {
        evaluate: (run) => page.evaluate(run) as Promise<never>,
        reload: async () => void (await page.reload()),
        bringToFront: () => page.bringToFront(),
        close: () => page.close(),
      };
    },
    close: () => browser.close().finally(cleanUp),
  };
}

/** Headless Firefox. With a `profile` folder, its storage is still there at the next launch. */
export async function launchFirefox(profile?: string): Promise<RunningBrowser> {
  // Whatever Firefox asks of any address but loopback goes to this server, which has nothing.
  const deadEnd = await serve({});
  const port = Number(new URL(deadEnd.url).port);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    userDataDir: profile,
    timeout: 120_000,
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disabled': true,
    },
  });
  return driven(browser, deadEnd.close);
}

/** Chromium with a window, in which only the tab in front is visible. */
export async function launchChromiumWithWindow(): Promise<RunningBrowser> {
  const screen = await startScreen();
  const { executablePath, args } = chromiumOptions(['--no-sandbox']);
  const browser = await puppeteer.launch({
    executablePath,
    args,
    headless: false,
    env: screen.env,
    timeout: 120_000,
  });
  return driven(browser, screen.stop);
}
