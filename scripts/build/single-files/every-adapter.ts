// The types of all the single files are cut from this module's.
export * from '@savekit/cocos';
export * from '@savekit/douyin';
export * from '@savekit/hosts';
export * from '@savekit/wechat';
export * from './shared';
