import * as core from '@savekit/core';

type Members = Record<string, unknown>;

/** What a game's module may import although it is not installed, or cannot run in Node. */
export interface StandIns {
  modules: Members;
  /** From now on a call into the engine throws, because its made-up result could end up in a save. */
  finishLoading(): void;
}

const ADD_ONS = ['wechat', 'douyin', 'browser', 'cocos', 'hosts', 'cloud', 'stores', 'ui'];
/** These may be written with no brackets, as `@ccclass`. */
const BARE_CLASS_DECORATORS = ['ccclass', 'executeInEditMode', 'playOnFocus', 'disallowMultiple'];

const ignore = (): undefined => undefined;

export function standIns(): StandIns {
  let isLoading = true;

  /** Can be called, constructed, extended and read at any depth, and does nothing. */
  function inert(name: string, member: (key: string) => unknown = ignore): unknown {
    const demandLoading = (): void => {
      if (!isLoading) throw new Error(`it uses ${name}, which does not run outside the game`);
    };
    const children = new Map<string, unknown>();
    function Base(): void {}
    Object.assign(Base.prototype, { on: ignore, once: ignore, off: ignore, emit: ignore });
    const proxy: unknown = new Proxy(Base, {
      get(target, key, receiver) {
        // A subclass's own static fields start out undefined.
        if (key === 'prototype' || receiver !== proxy) return Reflect.get(target, key);
        if (key === Symbol.toPrimitive) return () => demandLoading() ?? `[${name}]`;
        if (typeof key === 'symbol' || key === 'then') return undefined;
        if (key === '__esModule') return true;
        if (key === 'default') return proxy;
        if (!children.has(key)) children.set(key, member(key) ?? inert(`${name}.${key}`));
        return children.get(key);
      },
      apply: () => demandLoading() ?? inert(`${name}()`),
      construct: (target, _, newTarget) =>
        newTarget === proxy
          ? (demandLoading() ?? inert(`new ${name}()`))
          : Reflect.construct(target, [], newTarget),
    });
    return proxy;
  }

  const withMembers = (name: string, members: Members): unknown =>
    inert(name, (key) => (Object.hasOwn(members, key) ? members[key] : undefined));

  const values = { ...valueClasses(), clamp: core.clamp };
  const modules: Members = {
    // A support desk has the game's definition, and not always the game's node_modules.
    '@savekit/core': core,
    savekit: core,
    cc: withMembers('cc', {
      ...values,
      math: withMembers('cc.math', values),
      sys: withMembers('cc.sys', {
        isNative: false,
        language: 'en',
        now: Date.now,
        localStorage: emptyStorage(),
      }),
      _decorator: inert('cc._decorator', decorator),
      Enum: (entries: unknown) => entries,
      log: console.log,
      warn: console.warn,
      error: console.error,
    }),
    'cc/env': inert('cc/env', () => false),
  };
  for (const name of ADD_ONS.flatMap((addOn) => [`@savekit/${addOn}`, `savekit/${addOn}`])) {
    // A module that opens its save as it loads gets empty storage, and reaches no server.
    modules[name] = inert(name, (key) => (key.endsWith('Host') ? () => core.memoryHost() : undefined));
  }
  return {
    modules,
    finishLoading() {
      isLoading = false;
    },
  };
}

/** Leaves a class or a property as it is, whether it is written as `@property` or as `@property(Node)`. */
function decorator(name: string): unknown {
  return (target: unknown, key: unknown) => {
    const isOnProperty = typeof target === 'object' && typeof key === 'string';
    const isOnClass = typeof target === 'function' && BARE_CLASS_DECORATORS.includes(name);
    return isOnProperty || isOnClass ? undefined : ignore;
  };
}

/** The engine's classes that saves commonly hold, with their fields and none of their methods. */
function valueClasses(): Members {
  const members: Members = {};
  const shapes: [className: string, factoryName: string, zero: Record<string, number>][] = [
    ['Vec2', 'v2', { x: 0, y: 0 }],
    ['Vec3', 'v3', { x: 0, y: 0, z: 0 }],
    ['Vec4', 'v4', { x: 0, y: 0, z: 0, w: 0 }],
    ['Quat', 'quat', { x: 0, y: 0, z: 0, w: 1 }],
    ['Size', 'size', { width: 0, height: 0 }],
    ['Rect', 'rect', { x: 0, y: 0, width: 0, height: 0 }],
  ];
  for (const [className, factoryName, zero] of shapes) {
    class Value {
      constructor(...args: unknown[]) {
        const source = typeof args[0] === 'object' ? Object(args[0]) : undefined;
        for (const [index, field] of Object.keys(zero).entries()) {
          Reflect.set(this, field, (source ? source[field] : args[index]) ?? zero[field]);
        }
      }
    }
    members[className] = Value;
    members[factoryName] = (...args: unknown[]) => new Value(...args);
  }
  return members;
}

function emptyStorage(): object {
  const texts = new Map<string, string>();
  return {
    get length() {
      return texts.size;
    },
    key: (index: number) => [...texts.keys()][index] ?? null,
    getItem: (key: string) => texts.get(key) ?? null,
    setItem: (key: string, text: unknown) => texts.set(key, String(text)),
    removeItem: (key: string) => texts.delete(key),
  };
}
