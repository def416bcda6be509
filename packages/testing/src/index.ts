export * from './cloud/index';
export type { Faults } from './contract/fault-checks';
export {
  type CallTimes,
  type ContractCase,
  type ContractOptions,
  type ContractReport,
  type ContractResult,
  faultContract,
  hostContract,
  runHostContract,
} from './contract/suite';
export { checkDevice, type DeviceCheckOptions, type DeviceReport } from './device-check/check-device';
export type { MeasuredLimits } from './device-check/limits';
export { type MockAlipay, mockMy } from './mocks/alipay';
export { type CocosFace, type MockCocos, type MockCocosOptions, mockCocos } from './mocks/cocos';
export type { DeviceOptions, FaultScope } from './mocks/device';
export { type MockPlayer, mockDialogs, type ShownDialog } from './mocks/dialogs';
export type { CallCounts, ErrorScope, MockControls } from './mocks/launch';
export {
  type MockMinigame,
  type MockMinigameOptions,
  type MockTtOptions,
  mockBl,
  mockKs,
  mockQq,
  mockSwan,
  mockTap,
  mockTikTok,
  mockTt,
  mockWx,
} from './mocks/minigame';
export { type MockPhone, type MockPhoneOptions, mockPhone, type PhoneName, phoneNames } from './mocks/phone';
export { type MockQuickGame, type MockVivo, mockQuickGame, mockVivo } from './mocks/quick-game';
export { type MockWindow, type MockWindowControls, mockWindow } from './mocks/window';
