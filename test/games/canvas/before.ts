// How the game saved before it moved: straight into WeChat's storage, key by key.
export const storage = {
  getItem: (key: string): string | null => wx.getStorageSync(key) || null,
  setItem: (key: string, value: string): void => wx.setStorageSync(key, value),
};
