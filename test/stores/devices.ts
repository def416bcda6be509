import { syncSave } from '@savekit/cloud';
import { openSave } from '@savekit/core';
import { mockWx } from '@savekit/testing';
import { wechatHost } from '@savekit/wechat';

/** One launch of a game on a mock phone. */
export function launch(definition, wx = mockWx(), options = {}) {
  const opened = openSave(wechatHost(wx), definition, { autosaveMs: 0, ...options });
  if (!opened.ok) throw new Error(opened.message);
  const { save } = opened;
  const problems = [];
  save.on('problem', (problem) => problems.push(problem));
  return {
    save,
    wx,
    problems,
    /** Kills this launch and starts the next. */
    relaunch: (next = definition) => launch(next, wx.mock.relaunch(), options),
    /** Gives a function that syncs, and tells the outcome or the reason. */
    connect(backend, merge = {}) {
      const sync = syncSave(save, { backend, account: 'ann', everyMs: 0, merge });
      return () => sync.now().then((result) => result.outcome ?? result.reason);
    },
  };
}
