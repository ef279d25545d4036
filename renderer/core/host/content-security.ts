import { config } from 'zod';

// This runs before the rest of the page, to keep libraries within the content security policy.

// Otherwise zod tries `new Function` when its first schema is made.
config({ jitless: true });

// Radix's scroll lock looks here for the nonce to put on the style element that it adds.
Object.assign(window, {
  __webpack_nonce__: document.querySelector<HTMLElement>('meta[name="style-nonce"]')?.nonce,
});
