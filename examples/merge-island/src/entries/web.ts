import { browserHost } from '@savekit/browser';
import { startGame } from '../app/game';
import { webPlatform } from '../platform/web';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
startGame(webPlatform(canvas, browserHost()));
canvas.focus();
