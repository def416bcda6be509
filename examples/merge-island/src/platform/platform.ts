import type { Backend } from '@savekit/cloud';
import type { Cancel, Host } from '@savekit/core';
import type { DeviceReport } from '@savekit/testing';
import type { Point } from '../art/pen';
import type { Language } from '../rules/state';
import type { ScreenSize } from '../ui/layout';
import type { Words } from '../words';

export type PointerPhase = 'down' | 'move' | 'up' | 'cancel';

export type Key = 'next' | 'previous' | 'left' | 'right' | 'up' | 'down' | 'press' | 'escape';

export type Canvas = Pick<HTMLCanvasElement, 'width' | 'height'> & {
  getContext(kind: '2d'): CanvasRenderingContext2D | null;
};

export interface CloudLink {
  backend: Backend;
  account: string;
  everyMs?: number;
}

/** The host wants the player's consent before it lets the game use the clipboard. */
export interface PrivacyRequest {
  openPolicy(): void;
  answer(agrees: boolean): void;
}

/** All that differs between WeChat, Douyin and the web. */
export interface Platform {
  host: Host;
  canvas: Canvas;
  language: Language;
  size(): ScreenSize;
  /** One finger or the mouse, in CSS pixels. */
  onPointer(listener: (phase: PointerPhase, point: Point) => void): Cancel;
  /** The listener says whether it used the key. */
  onKey?(listener: (key: Key) => boolean): Cancel;
  onPrivacyRequest?(listener: (request: PrivacyRequest) => void): void;
  /** Hands a text to the player. True if it reached the clipboard; undefined if they closed the box. */
  offerText(text: string, words: Words): Promise<boolean | undefined>;
  /** Null if the clipboard cannot be read; undefined if the player closed the box. */
  askForText(words: Words): Promise<string | null | undefined>;
  cloud?: CloudLink;
  /** Runs savekit's device check on the host's real storage. */
  checkDevice?(): DeviceReport;
}
