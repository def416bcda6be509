import type { Opened } from '@savekit/core';
import { drawLand, drawSea } from '../art/scenery';
import { THEMES } from '../art/themes';
import { energyNow, MAX_ENERGY, REFILL_MS } from '../rules/energy';
import { currentIsland } from '../rules/islands';
import { buy, deliver, drop, type Outcome, plant } from '../rules/moves';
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
import { cellAt } from '../ui/layout';
import { WORDS } from '../words';
import { connectCloud } from './cloud';
import { showIslands } from './islands-menu';
import { showSaveMenu } from './save-menu';
import { watchSaving } from './saving';
import type { Session } from './session';
import type { Stage } from './stage';

/** How long the player may stare at the board before a pair is pointed out. */
const HINT_AFTER_MS = 8000;

function greetReturn({ stage, save, words }: Session): void {
  const now = save.now();
  const left = now - save.timeAway(MAX_ENERGY * REFILL_MS);
  const gained = energyNow(save.data, now) - energyNow(save.data, left);
  if (gained > 0) stage.toast(words().welcomeBack(gained));
}

export function playIsland(stage: Stage, { save, origin }: Opened<GameState>): void {
  const { platform } = stage;
  const saving = watchSaving(save);
  const words = () => {
    const { language } = save.data.settings;
    return WORDS[language === 'auto' ? platform.language : language];
  };
  const session: Session = { stage, save, saving, words, playerId: () => cloud?.playerId() };
  const cloud = platform.cloud && connectCloud(session, platform.cloud);
  let held: number | undefined;
  let flourishes: Flourish[] = [];
  let movedAtMs = Date.now();

  function finish(outcome: Outcome): void {
    if (outcome.kind === 'refused') stage.toast(words().refusals[outcome.why]);
    else flourishes.push({ outcome, atMs: Date.now() });
    if ('levelledUp' in outcome && outcome.levelledUp) stage.toast(words().levelUp(save.data.level));
    movedAtMs = Date.now();
    saving.flush();
  }

  const controls: Controls = {
    plant: () => finish(plant(save.data, save.now())),
    buy: () => finish(buy(save.data)),
    deliver: () => finish(deliver(save.data)),
    showIslands: () => showIslands(session),
    showSaveMenu: () => showSaveMenu(session),
  };

  function saveBadge(): Badge {
    if (saving.failure()) return { label: words().notSaved, mood: 'bad' };
    return { label: save.savedAt > 0 ? words().saved : words().newGame, mood: 'good' };
  }

  function draw(frame: Frame): void {
    const { pen, layout, timeMs } = frame;
    const state = save.data;
    const theme = THEMES[currentIsland(state).id];
    const beginner = state.xp === 0 && state.planted === 0;
    flourishes = flourishes.filter(({ atMs }) => atMs <= timeMs && timeMs - atMs < FLOURISH_MS);
    drawSea(pen, theme, layout.screen, layout.horizon, timeMs);
    drawLand(pen, theme, layout.board, timeMs);
    drawSignpost(frame, beginner ? frame.words.hint : frame.words.islands[currentIsland(state).id]);
    drawOrder(frame, state, controls.deliver);
    drawMeters(frame, state, energyNow(state, save.now()));
    drawBadges(frame, cloud ? [saveBadge(), cloud.badge()] : [saveBadge()], controls.showSaveMenu);
    drawToolbar(frame, state, controls);
    const hint = beginner || timeMs - movedAtMs > HINT_AFTER_MS;
    drawBoard(frame, theme, { board: state.board, held, flourishes, hint });
    const failure = saving.failure();
    if (!failure) return;
    drawNotice(
      frame,
      frame.words.saveFailures[failure] ?? frame.words.saveFailed(failure),
      controls.showSaveMenu,
    );
  }

  save.on('replaced', ({ cause }) => {
    held = undefined;
    stage.toast(words().replaced[cause]);
  });
  const stopGreeting = platform.host.onShow?.(() => greetReturn(session));

  stage.play({
    words,
    draw,
    touch(phase, point, layout) {
      const cell = cellAt(layout, point);
      if (phase === 'move') return;
      if (phase === 'up' && held !== undefined && cell !== undefined) finish(drop(save.data, held, cell));
      held = phase === 'down' && cell !== undefined && save.data.board[cell] ? cell : undefined;
    },
    close() {
      stopGreeting?.();
      cloud?.close();
      save.close();
    },
  });
  if (origin === 'adopted' || origin === 'recovered') stage.toast(words()[origin]);
  else greetReturn(session);
}
