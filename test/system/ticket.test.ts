import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { serveWorkbench } from '../../examples/merge-island/scripts/workbench';
import { canvasPlayer, noteCanvasText } from './merge-island/canvas-player';
import { launchChromium } from './support/chromium';

const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();

it('follows a ticket from the short id to the rolled-back, compensated island on two devices', async () => {
  const [workbench, browser] = await Promise.all([serveWorkbench(0), launchChromium()]);
  const context = await browser.newContext({ locale: 'en', viewport: { width: 1280, height: 720 } });
  onTestFinished(() => browser.close().then(workbench.close));
  const errors: Error[] = [];
  context.on('weberror', (error) => errors.push(error.error()));
  await context.addInitScript(noteCanvasText);
  const page = await context.newPage();
  await page.goto(workbench.url);
  const [phone, tablet] = [canvasPlayer(page, '#first canvas'), canvasPlayer(page, '#second canvas')];
  const offline = page.getByLabel('Offline').first();

  // The player earns 6 gold, and then starts over by mistake on the tablet.
  await phone.drag(11, 13);
  await phone.drag(6, 13);
  await tablet.sees('100/100 6 已保存 已同步');
  for (const label of ['存档', '重新开始', '重新开始']) await tablet.tap(label);
  await phone.sees('100/100 0 Saved In sync');
  await phone.tap('Play on');

  // The player plays on with no network, and reads the short id out.
  await offline.check();
  await phone.drag(11, 13);
  await phone.sees('100/100 2 Saved Offline');
  await phone.tap('Save');
  const [shortId] = /\d{3}-\d{3}-\d{4}/.exec(await phone.sees(/Player ID \d/));
  await phone.tap('×');

  // Support finds the player, and the last version with the gold.
  const [desk] = await Promise.all([context.waitForEvent('page'), page.getByText('Support console').click()]);
  await desk.getByRole('link', { name: 'Players' }).click();
  await desk.getByLabel('Find a player').fill(shortId.replaceAll('-', ' '));
  await desk.keyboard.press('Enter');
  await desk.getByRole('heading', { name: shortId }).waitFor();
  await expect.poll(() => desk.getByRole('region', { name: 'Devices' }).getByRole('row').count()).toBe(2);
  await click(desk, 'gold');
  await desk
    .locator('.entry', { has: desk.locator('.value', { hasText: /^6$/ }) })
    .first()
    .click();

  await click(desk, 'Roll back to this version');
  await desk.getByRole('dialog').getByRole('row', { name: 'gold 0 6 +6' }).waitFor();
  await desk.getByLabel('Note').fill('Started over by mistake');
  await click(desk, 'Roll back');
  await desk.getByRole('status').getByText('Rolled back to version').waitFor();

  // A second operator sends the same gift again.
  for (const answer of ['Grant T123 is stored', 'grant T123 was sent before']) {
    await click(desk, 'Grant');
    await desk.getByLabel('Grant id').fill('T123');
    await desk.getByLabel('Field', { exact: true }).fill('gold');
    await desk.getByLabel('Amount').fill('500');
    await click(desk, 'Send the grant');
    await desk.getByText(answer).waitFor();
  }

  // Both devices get the island and the gift, once, with no question.
  await page.bringToFront();
  await tablet.sees('100/100 506 已保存 已同步');
  await offline.uncheck();
  await phone.sees('100/100 506 Saved In sync');
  await click(page, 'Kill and relaunch');
  await phone.sees('100/100 506 Saved In sync');

  await desk.bringToFront();
  await desk.getByRole('region', { name: 'Grants' }).getByText('Arrived').waitFor();
  const audit = await desk.getByRole('region', { name: 'Audit log' }).innerText();
  expect(audit.match(/Granted|Rolled back|Started over by mistake/g)).toEqual([
    'Granted',
    'Rolled back',
    'Started over by mistake',
  ]);

  // What the phone played offline is still there as a restore point.
  await page.bringToFront();
  await offline.check();
  for (const label of ['Save', 'Restore points']) await phone.tap(label);
  await phone.tap('The island not picked', 0);
  await phone.tap('Restore');
  await phone.sees('100/100 2 Saved');
  expect(errors).toEqual([]);
});
