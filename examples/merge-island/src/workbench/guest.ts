/** Everyone who opens this page is the same guest. A real game gives each player a secret, random key. */
export const GUEST_KEY = 'merge-island-workbench';
