export * from '@savekit/cocos';
export * from './shared';
