export { askWhichSave, type TwoSaves, type WhichSaveOptions } from './ask-which-save';
export type { CodeToCopy, Dialogs, Message, Question } from './dialogs/dialogs';
export { type MinigameDialogApi, minigameDialogs } from './dialogs/minigame';
export { webDialogs } from './dialogs/web';
export { openWithRescue, type RescueOptions } from './open-with-rescue';
export type { ScreenOptions } from './screen';
export type { CloudOffer, CloudRescue } from './ways-out';
export type { Language, Words } from './words';
