import type { OpenResult } from '@savekit/core';
import { _decorator, Component, Label } from 'cc';
import type { BlockDashData } from './save';
import { currentSave, startOver } from './session';

const { ccclass, property } = _decorator;

const POINTS_PER_COIN = 100;

/** Any scene may have one. The scene's buttons and the game's rules call its methods. */
@ccclass('BlockDash')
export class BlockDash extends Component {
  @property(Label)
  status: Label | null = null;

  onLoad(): void {
    this.showOpened(currentSave());
  }

  finishLevel(score: number): void {
    const opened = currentSave();
    if (!opened.ok) return;
    const { save } = opened;
    const { player, progress } = save.data;
    player.coins += Math.floor(score / POINTS_PER_COIN);
    progress.level += 1;
    progress.bestScore = Math.max(progress.bestScore, score);
    // Autosave would store this within a second. Flushing now tells the player if it cannot.
    const flushed = save.flush();
    this.show(flushed.ok ? summary(save.data) : `Not saved yet (${flushed.reason})`);
  }

  /** For a button that is shown when the save is beyond repair. It is the player's choice, never the game's. */
  startOver(): void {
    this.showOpened(startOver());
  }

  private showOpened(opened: OpenResult<BlockDashData>): void {
    this.show(opened.ok ? summary(opened.save.data) : `Your save could not be opened (${opened.reason})`);
  }

  private show(text: string): void {
    if (this.status) this.status.string = text;
  }
}

function summary({ player, progress }: BlockDashData): string {
  return `${player.name} · level ${progress.level} · ${player.coins} coins · ${player.gems} gems`;
}
