import type { Opened, Save } from '@savekit/core';
import { drawLand, drawSea } from '../art/scenery';
import { THEMES } from '../art/themes';
import { CELLS, countPieces } from '../rules/board';
import { energyNow } from '../rules/energy';
import { currentIsland } from '../rules/islands';
import { buy, drop, type Outcome, plant } from '../rules/moves';
import type { GameState } from '../rules/state';
import { drawBoard, FLOURISH_MS, type Flourish } from '../ui/board-view';
import type { Frame } from '../ui/frame';
import {
  type Badge,
  type Controls,
  drawBadges,
  drawMeters,
  drawNotice,
  drawOrder,
  drawSignpost,
  drawToolbar,
} from '../ui/hud';
import { cellAt, cellRect } from '../ui/layout';
import { type Words, wordsFor } from '../words';
import { connectCloud } from './cloud';
import { showIslands } from './islands-menu';
import { deliverOnce } from './orders';
import { showSaveMenu } from './save-menu';
import type { Session } from './session';
import type { Stage } from './stage';
import { watchEnergy } from './time-away';

/** How long the player may stare at the board before a pair is pointed out. */
const HINT_AFTER_MS = 8000;

function saveBadge({ status, savedAt }: Save<GameState>, words: Words): Badge {
  if (status.state !== 'saved') return { label: words.notSaved, mood: 'bad' };
  return { label: savedAt > 0 ? words.saved : words.newGame, mood: 'good' };
}

const holdingsOf = ({ gold, board }: GameState) => ({ gold, pieces: countPieces(board) });

export function playIsland(stage: Stage, { save, origin }: Opened<GameState>): void {
  const { platform } = stage;
  const words = () => wordsFor(save.data.settings.language, platform.language);
  const session: Session = { stage, save, words };
  const cloud = platform.cloud && connectCloud(session, platform.cloud);
  session.cloud = cloud;
  const clock = watchEnergy(session);
  let held: number | undefined;
  let flourishes: Flourish[] = [];
  let movedAtMs = Date.now();
  /** As the player last saw them. */
  let holdings = holdingsOf(save.data);
  let isOpen = true;

  function move(make: () => Outcome): void {
    // Play in a stale tab could not be stored, so the menu offers the way out instead.
    if (save.status.state === 'stale') {
      showSaveMenu(session);
      return;
    }
    cloud?.beforeMove();
    const outcome = make();
    if (outcome.kind === 'refused') stage.toast(words().refusals[outcome.why]);
    else flourishes.push({ outcome, atMs: Date.now() });
    if ('levelledUp' in outcome && outcome.levelledUp) stage.toast(words().levelUp(save.data.level));
    movedAtMs = Date.now();
    // Autosave would store the move a second later. Storing it now keeps the badge true.
    save.flush();
    if (outcome.kind === 'delivered') cloud?.hurry();
  }

  function pickUp(cell: number | undefined): void {
    held = cell !== undefined && save.data.board[cell] ? cell : undefined;
  }

  function putDown(cell: number | undefined): void {
    const from = held;
    held = undefined;
    if (from !== undefined && cell !== undefined) move(() => drop(save.data, from, cell));
  }

  const controls: Controls = {
    plant: () => move(() => plant(save.data, clock.now())),
    buy: () => move(() => buy(save.data)),
    deliver: () => move(() => deliverOnce(save)),
    showIslands: () => (save.status.state === 'stale' ? showSaveMenu(session) : showIslands(session)),
    showSaveMenu: () => showSaveMenu(session),
  };

  function draw(frame: Frame): void {
    const { pen, layout, timeMs } = frame;
    const state = save.data;
    const theme = THEMES[currentIsland(state).id];
    holdings = holdingsOf(state);
    const beginner = state.xp === 0 && state.planted === 0;
    flourishes = flourishes.filter(({ atMs }) => atMs <= timeMs && timeMs - atMs < FLOURISH_MS);
    // First, so that a cell keeps its place among the targets, and with it the focus.
    for (let cell = 0; cell < CELLS; cell++) {
      const tap = () => (held === undefined ? pickUp(cell) : putDown(cell));
      frame.targets.push({ area: cellRect(layout, cell), only: 'keys', tap });
    }
    drawSea(pen, theme, layout.screen, layout.horizon, timeMs);
    drawLand(pen, theme, layout.board, timeMs);
    drawSignpost(frame, beginner ? frame.words.hint : frame.words.islands[currentIsland(state).id]);
    drawOrder(frame, state, controls.deliver);
    drawMeters(frame, state, energyNow(state, clock.now()));
    drawBadges(frame, [saveBadge(save, frame.words)].concat(cloud?.badge() ?? []), controls.showSaveMenu);
    drawToolbar(frame, state, controls);
    const hint = beginner || timeMs - movedAtMs > HINT_AFTER_MS;
    drawBoard(frame, theme, { board: state.board, held, flourishes, hint });
    const { reason } = save.status;
    if (reason)
      drawNotice(frame, frame.words.saveFailed(frame.words.why[reason]), 'sky', controls.showSaveMenu);
  }

  save.on('replaced', ({ cause }) => {
    held = undefined;
    const now = holdingsOf(save.data);
    const hasNews = cause === 'cloud' && (now.gold !== holdings.gold || now.pieces !== holdings.pieces);
    stage.toast(hasNews ? words().fromCloud(holdings, now) : () => words().replaced[cause]);
  });

  stage.play({
    words,
    draw,
    touch(phase, point, layout) {
      if (phase === 'down') pickUp(cellAt(layout, point));
      else if (phase !== 'move') putDown(phase === 'up' ? cellAt(layout, point) : undefined);
    },
    letGo: () => pickUp(undefined),
    close() {
      isOpen = false;
      clock.close();
      cloud?.close();
      save.close();
    },
  });

  if (origin === 'adopted' || origin === 'recovered') stage.toast(words()[origin]);
  else if (!cloud) clock.greet();
  // The first sync brings the server's clock, and any play on another device meanwhile.
  else if (origin === 'loaded') void cloud.ready.then(() => isOpen && clock.greet());
  else {
    // A player who has reinstalled must not start a second island while the first is on its way.
    stage.show(() => ({ title: words().lookingInCloud, choices: [] }));
    void cloud.ready.then(() => isOpen && stage.show());
  }
}
