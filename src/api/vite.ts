// `gridhall/vite`: for `vite.config.ts`.
import type { Plugin } from 'vite';
import { installable } from '../vite/installable.ts';
import { offline } from '../vite/offline.ts';
import { settings } from '../vite/settings.ts';

/**
 * The Vite plugin. It sets Vite up for Gridhall, and makes a build that works offline and can be installed,
 * under the title and the icon of `index.html`.
 */
export function gridhall(): Plugin[] {
  return [settings(), installable(), offline()];
}
