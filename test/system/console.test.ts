import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished } from 'vitest';
import { call, logIn, saveClient } from '../../packages/server/test/client';
import { farmDevice, MEI, signedIn, supportedServer } from '../../packages/server/test/support-desk';
import { launchChromium } from './support/chromium';

const MARKUP = '<img src=x onerror="document.title=1"></bdi><script>document.title=1</script>';

let browser: Browser;
let pageErrors: Error[] = [];

beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(pageErrors).toEqual([]);
  pageErrors = [];
});

async function visit(url: string, locale = 'en'): Promise<Page> {
  const context = await browser.newContext({ locale });
  context.on('weberror', (error) => pageErrors.push(error.error()));
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const textOf = (page: Page, region: string) =>
  expect.poll(
    () =>
      page
        .getByRole('region', { name: region })
        .innerText()
        .then((text) => text.replace(/\s+/g, ' ')),
    { timeout: 20_000 },
  );

it('signs in with the right key only, speaks both languages, and signs out', async () => {
  const { url, consoleUrl } = await supportedServer();
  const phone = await farmDevice(url);
  await phone.play((data) => data.level++);
  const page = await visit(consoleUrl, 'zh-CN');
  for (const key of ['a wrong key', MEI.key]) {
    await page.getByLabel('你的密钥').fill(key);
    await click(page, '登录');
    if (key !== MEI.key) await page.getByText('密钥不正确').waitFor();
  }
  await page.getByRole('link', { name: await phone.shortId() }).click();
  await textOf(page, '时间线').toContain('版本 1');
  await click(page, 'English');
  await textOf(page, 'Timeline').toContain('Version 1');
  await click(page, 'Sign out');
  await page.reload();
  await page.getByLabel('Your key').waitFor();
});

it('compares any two versions, follows a field, rolls back and undoes', async () => {
  const { url, consoleUrl } = await supportedServer();
  const phone = await farmDevice(url);
  for (const gems of [111, 222, 333]) await phone.play((data) => (data.purse.gems = gems));
  const page = await visit(`${consoleUrl}/#key=${MEI.key}&player=${await phone.shortId()}`);
  await click(page, 'Changes');
  expect(page.url()).not.toContain(MEI.key);
  await textOf(page, 'Version 3').toContain('purse.gems 222 333 +111');
  await page.getByLabel('Compare with').selectOption('1');
  await textOf(page, 'Version 3').toContain('purse.gems 111 333 +222');
  await click(page, 'purse.gems');
  await textOf(page, 'Timeline').toMatch(/Version 3 .* 333 .*Version 2 .* 222 .*Version 1 .* 111/);

  await page.getByLabel('Go to a time').fill('2020-01-01T08:00');
  await page.getByRole('region', { name: 'Version 1' }).waitFor();
  for (const [button, gems] of [
    ['Roll back to this version', 111],
    ['Undo', 333],
  ] as const) {
    await click(page, button);
    await click(page, 'Roll back');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await phone.play();
    expect(phone.save.data.purse.gems).toBe(gems);
  }
  await textOf(page, 'Audit log').toMatch(/console:mei Rolled back .* console:mei Rolled back/);
});

it('rolls back to the latest version, which stops play that is not uploaded yet', async () => {
  const { url, consoleUrl } = await supportedServer();
  const phone = await farmDevice(url);
  await phone.play((data) => (data.level = 20));
  phone.save.data.level = 1;
  const page = await visit(`${consoleUrl}/#key=${MEI.key}&player=${phone.key.player}`);
  await click(page, 'Roll back to this version');
  await page.getByText('The cloud holds this version already').waitFor();
  await click(page, 'Roll back');
  await textOf(page, 'Timeline').toContain('Rolled back to 1');
  await phone.play();
  expect(phone.save.data.level).toBe(20);
});

it('reports a field that is no number, withdraws a grant, and revokes tokens', async () => {
  const { url, consoleUrl } = await supportedServer();
  const phone = await farmDevice(url);
  await phone.play((data) => data.level++);
  const stolen = saveClient(url, (await logIn(url, 'guest', 'the guest key of an')).body);
  const page = await visit(`${consoleUrl}/#key=${MEI.key}&player=${phone.key.player}`);
  await click(page, 'Grant');
  await page.getByLabel('Grant id').fill('T7');
  await page.getByLabel('Field', { exact: true }).fill('nickname');
  await page.getByLabel('Amount').fill('5');
  await click(page, 'Send the grant');
  await page.getByText('“nickname” is not a number').waitFor();
  await page.getByLabel('Field', { exact: true }).fill('purse.gems');
  await page.getByText('0 → 5').waitFor();
  await click(page, 'Send the grant');
  await textOf(page, 'Grants').toContain('purse.gems +5 Waiting');

  for (const action of ['Withdraw', 'Revoke tokens']) {
    await click(page, action);
    await page.getByRole('dialog').getByRole('button', { name: action }).click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await phone.play();
  expect([phone.save.data.purse.gems, (await stolen.get()).status]).toEqual([0, 401]);
});

it('says that a rollback takes a grant back, before and afterwards', async () => {
  const { url, consoleUrl } = await supportedServer();
  const phone = await farmDevice(url);
  await phone.play((data) => data.level++);
  await (await signedIn(consoleUrl))('grant', { ...phone.key, id: 'T1', add: { 'purse.gems': 500 } });
  await phone.play();
  const page = await visit(`${consoleUrl}/#key=${MEI.key}&player=${phone.key.player}&version=1`);
  await click(page, 'Roll back to this version');
  await page.getByText('The player loses these grants: T1').waitFor();
  await textOf(page, 'Grants').toMatch(/Arrived ?$/);
  await click(page, 'Roll back');
  await textOf(page, 'Grants').toContain('Not in the latest save');
});

it("shows a player's markup as text, and offers a copy that it cannot read", async () => {
  const { url, consoleUrl } = await supportedServer();
  const phone = await farmDevice(url, { slot: MARKUP });
  await phone.play((data) => Object.assign(data, { nickname: MARKUP, [MARKUP]: 1 }));
  await (await signedIn(consoleUrl))('grant', { ...phone.key, id: 'T1', payload: MARKUP, note: MARKUP });
  await saveClient(url, (await logIn(url, 'guest', 'the guest key of an')).body).put({ tag: 'a' }, MARKUP);

  const page = await visit(`${consoleUrl}/#key=${MEI.key}&player=${phone.key.player}`);
  await page.getByRole('link', { name: 'farm /' }).click();
  await textOf(page, 'Version 1').toContain(`nickname ${JSON.stringify(MARKUP)}`);
  await textOf(page, 'Audit log').toContain(MARKUP);
  expect(await page.locator('body img, body script').count()).toBe(0);

  await page.getByRole('link', { name: 'island / default' }).click();
  await textOf(page, 'Version 1').toContain('cannot read this version');
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Download')]);
  expect((await (await download.createReadStream()).toArray()).join('')).toBe(MARKUP);
  expect(await page.title()).toBe('savekit · Support console');
});

it('does nothing for another site in a browser that is signed in, and is not framed', async () => {
  const { url, consoleUrl } = await supportedServer();
  const phone = await farmDevice(url);
  await phone.play((data) => data.level++);
  const page = await visit(`${consoleUrl}/#key=${MEI.key}`);
  await page.getByText('Newest players').waitFor();

  // Another port of the same host is the nearest that another site can be.
  const site = createServer((_request, response) =>
    response.setHeader('content-type', 'text/html').end(`<iframe src="${consoleUrl}"></iframe>`),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => site.close().closeAllConnections());
  await page.goto(`http://127.0.0.1:${(site.address() as AddressInfo).port}`);
  expect(page.frames()[1]?.url()).toMatch(/^chrome-error:/);
  await page.evaluate(
    ([target, body]) =>
      fetch(target, { method: 'POST', mode: 'no-cors', credentials: 'include', body }).catch(() => {}),
    [`${consoleUrl}/api/grant`, JSON.stringify({ ...phone.key, id: 'T1', add: { level: 1 } })],
  );
  const ask = await signedIn(consoleUrl);
  expect((await ask(`player?player=${phone.key.player}`)).body.grants).toEqual([]);
});

it('marks a bad release, and charts its failures by reason and by host', async () => {
  const { url, consoleUrl } = await supportedServer();
  const { player, token } = (await logIn(url, 'guest', 'the guest key of an')).body;
  for (const [launch, host, version, counts] of [
    ['launch01', 'wechat', '1.4.0', { 'open.loaded': 1 }],
    ['launch02', 'douyin', '1.5.0', { 'open.loaded': 1, 'flush_failed.full': 9 }],
  ]) {
    const body = JSON.stringify({
      player,
      name: 'farm',
      slot: 'default',
      device: launch,
      report: { launch, host, version, counts },
    });
    await call(`${url}/v1/sync`, { method: 'POST', headers: { authorization: `Bearer ${token}` }, body });
  }
  const page = await visit(`${consoleUrl}/#key=${MEI.key}&view=health`);
  await textOf(page, 'Failed flushes').toContain('full 9');
  expect(await page.locator('tr:has(.worse) button').allInnerTexts()).toEqual(['douyin 1.5.0']);
  await click(page, 'Host');
  await textOf(page, 'Failed flushes').toContain('douyin 9');
  await click(page, 'wechat 1.4.0');
  await textOf(page, 'Failed flushes').toContain('None in this period');
});
