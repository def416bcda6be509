import type { Page } from 'playwright-core';
import { middleOf, type Point } from '../../../examples/merge-island/src/art/pen';
import { cellRect, layOut } from '../../../examples/merge-island/src/ui/layout';
import { DOUBLE_TAP_MS, NOTICE_MS } from '../../../examples/merge-island/src/ui/taps';
import { WORDS } from '../../../examples/merge-island/src/words';

interface NotedCanvas extends HTMLCanvasElement {
  texts?: (Point & { text: string; pixels: number })[];
}

const PATIENCE_MS = 30_000;

const isLoading = (texts: string[]): boolean =>
  Object.values(WORDS).some(({ lookingInCloud }) => texts.includes(lookingInCloud));

/** Runs in the page. Keeps, on each canvas, the texts of its latest frame and where they are. */
export function noteCanvasText(): void {
  const { prototype } = CanvasRenderingContext2D;
  const { fillText, save } = prototype;
  prototype.save = function () {
    // Only the start of a frame is drawn with no transform.
    if (this.getTransform().isIdentity) (this.canvas as NotedCanvas).texts = [];
    save.call(this);
  };
  prototype.fillText = function (text, x, y) {
    const at = this.getTransform().transformPoint({ x, y });
    (this.canvas as NotedCanvas).texts?.push({
      text,
      pixels: (Number(/([\d.]+)px/.exec(this.font)?.[1]) * this.getTransform().a) / devicePixelRatio,
      x: at.x / devicePixelRatio,
      y: at.y / devicePixelRatio,
    });
    fillText.call(this, text, x, y);
  };
}

/** Plays as a person does: reads what is drawn, and uses the mouse or a finger. */
export function canvasPlayer(page: Page, selector: string) {
  const canvas = page.locator(selector).first();

  async function lookFor(wanted: string | RegExp, isThere: (texts: string[]) => boolean) {
    for (const deadline = Date.now() + PATIENCE_MS; ; await page.waitForTimeout(50)) {
      const view = await canvas.evaluate((element: NotedCanvas) => {
        const { x, y } = element.getBoundingClientRect();
        const { clientLeft, clientTop, clientWidth: width, clientHeight: height, texts = [] } = element;
        return { texts, left: x + clientLeft, top: y + clientTop, width, height };
      });
      const texts = view.texts.map(({ text }) => text);
      if (isThere(texts)) return view;
      if (Date.now() > deadline) throw new Error(`Waited for ${wanted}, and saw: ${texts.join(' ')}`);
    }
  }

  async function cells(from: number, to: number): Promise<[Point, Point]> {
    await page.waitForTimeout(DOUBLE_TAP_MS);
    const view = await lookFor('the board', (texts) => texts.length > 0 && !isLoading(texts));
    const layout = layOut({ ...view, pixelRatio: 1, insetTop: 0, insetBottom: 0 });
    const onPage = (cell: number) => {
      const { x, y } = middleOf(cellRect(layout, cell));
      return { x: view.left + (x - layout.screen.x) * layout.scale, y: view.top + y * layout.scale };
    };
    return [onPage(from), onPage(to)];
  }

  return {
    /** Resolves to all the text that is drawn. */
    async sees(wanted: string | RegExp): Promise<string> {
      const matches = (all: string) => (typeof wanted === 'string' ? all.includes(wanted) : wanted.test(all));
      const view = await lookFor(wanted, (texts) => matches(texts.join(' ')));
      return view.texts.map(({ text }) => text).join(' ');
    },
    /** Of several with this label, the one drawn last unless `nth` says otherwise. */
    async tap(label: string, nth = -1): Promise<void> {
      const isThere = (shown: string[]) => shown.includes(label) && !isLoading(shown);
      await lookFor(label, isThere);
      // As long as a person takes to read a new screen. The game ignores a tap that comes sooner.
      await page.waitForTimeout(NOTICE_MS);
      const { texts, left, top } = await lookFor(label, isThere);
      const { x, y } = texts.filter(({ text }) => text === label).at(nth) as Point;
      await page.mouse.click(left + x, top + y);
    },
    /** The size of the smallest text on the canvas, in CSS pixels. */
    async smallestText(): Promise<number> {
      const { texts } = await lookFor('any text', (shown) => shown.length > 0);
      return Math.min(...texts.map(({ pixels }) => pixels));
    },
    async drag(from: number, to: number): Promise<void> {
      const [start, end] = await cells(from, to);
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(end.x, end.y, { steps: 2 });
      await page.mouse.up();
    },
    async swipe(from: number, to: number): Promise<void> {
      const [start, end] = await cells(from, to);
      const session = await page.context().newCDPSession(page);
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [end] });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    },
  };
}
